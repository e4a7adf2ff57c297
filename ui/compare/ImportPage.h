#pragma once

#include "app/data/Series.h"

#include <QWidget>

class QLabel;
class QMimeData;
class QStackedLayout;

namespace windfall::ui {

class ImportView;

/// Invites a file or some cells, and then shows the preview of them.
class ImportPage : public QWidget {
    Q_OBJECT

public:
    /// With `offersExample`, there is also made-up data to try.
    explicit ImportPage(bool offersExample);

    void invite();
    void openFile(const QString& path);
    void openDropped(const QMimeData& dropped);
    /// Why what was accepted cannot be used.
    void refuse(const QString& why);

signals:
    void accepted(const QString& source, const std::vector<windfall::app::Series>& series);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeInvitation(bool offersExample);
    void showPreview();
    void choose();
    void paste();

    QLabel* m_notice;
    QStackedLayout* m_pages;
    ImportView* m_view;
};

} // namespace windfall::ui

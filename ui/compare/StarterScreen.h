#pragma once

#include "app/compare/Starters.h"
#include "ui/shell/Screen.h"

class QMimeData;

namespace windfall::ui {

class ImportPage;

/// For someone who comes with data and no scene: takes the data in, and asks what was measured.
class StarterScreen : public Screen {
    Q_OBJECT

public:
    StarterScreen();

    void openFile(const QString& path);
    void openDropped(const QMimeData& dropped);
    void takeOver(Screen& old) override;

signals:
    void chosen(const windfall::app::DataStarter& starter, const QString& source,
                const std::vector<windfall::app::Series>& series);
    void sandboxChosen(const QString& source, const std::vector<windfall::app::Series>& series);

private:
    void showImport();
    void take(const QString& source, const std::vector<app::Series>& series);

    ImportPage* m_import;
    QLabel* m_summary;
    QString m_source;
    std::vector<app::Series> m_series;
};

} // namespace windfall::ui

#pragma once

#include <QObject>
#include <QPoint>
#include <QPointer>

#include <functional>
#include <optional>

class QAction;
class QMenu;
class QWidget;

namespace windfall::ui {

class Lab;
class ReceiptCard;
class TableWindow;
struct Still;

/// Gives a lab its data table and its pictures: in a menu, and in the context menus of the stage and the
/// graphs. It offers nothing while the lab keeps secrets. The lab owns it.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Files are named after the title of `screen`.
    Exporter(Lab& lab, QWidget& screen, QMenu& menu);

    /// For the stage or the graph that holds `part`; for all the graphs if it is null or in neither.
    void openTable(const QWidget* part);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Gives nothing once its subject has gone.
    using Subject = std::function<std::optional<Still>()>;

    [[nodiscard]] bool isOffered() const;
    void showOffer();
    void placeTable();
    void fillPicturesMenu();
    /// `part` is the stage, a card, or a graph that paints itself.
    void fillMenuOf(QMenu& menu, QWidget& part);
    void addPictureActions(QMenu& menu, const Subject& subject);
    [[nodiscard]] Subject subjectOf(QWidget& part) const;
    /// The stage or the card that holds a widget, or null.
    [[nodiscard]] QWidget* partHolding(const QWidget* widget) const;
    bool popUp(QWidget* widget, std::optional<QPoint> pointer);

    Lab& m_lab;
    QWidget& m_screen;
    QAction* m_tableAction;
    QMenu* m_pictures;
    QMenu* m_inEditMenu = nullptr;
    ReceiptCard* m_receipt;
    QPointer<TableWindow> m_table;
};

} // namespace windfall::ui

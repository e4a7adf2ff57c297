#pragma once

#include "ui/shell/Offer.h"

#include <QScrollArea>

class QGridLayout;

namespace windfall::ui {

/// The course as a scrolling grid of cards, unit by unit.
class CourseShelves : public QScrollArea {
    Q_OBJECT

public:
    /// It opens scrolled to the unit `first`.
    CourseShelves(const std::vector<Offer>& offers, const app::CourseUnit* first);

    /// Scrolls the unit to the top, and gives its first card the focus.
    void goToUnit(const app::CourseUnit* unit);

signals:
    void chosen(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shelf {
        const app::CourseUnit* unit;
        QWidget* heading;
        std::vector<QWidget*> cards;
    };

    void arrange(int columns);

    QGridLayout* m_grid;
    std::vector<Shelf> m_shelves;
    int m_columns = 0;
    const app::CourseUnit* m_first;
    int m_openedAt = 0; ///< px down; until the user scrolls from there, a resize keeps that unit at the top
};

} // namespace windfall::ui

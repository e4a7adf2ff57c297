#pragma once

#include "ui/shell/Offer.h"

#include <QScrollArea>

class QGridLayout;

namespace windfall::ui {

/// The course as a scrolling grid of cards, unit by unit.
class CourseShelves : public QScrollArea {
    Q_OBJECT

public:
    explicit CourseShelves(const std::vector<Offer>& offers);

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
};

} // namespace windfall::ui

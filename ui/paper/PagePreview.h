#pragma once

#include "ui/paper/Handout.h"

#include <QWidget>

namespace windfall::ui {

/// Pages one under another, as they will be printed. It is for a scroll area.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] const Pages& pages() const { return m_pages; }
    void setPages(Pages pages);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QRectF placeOf(int page) const;
    void fitHeight();

    Pages m_pages;
};

} // namespace windfall::ui

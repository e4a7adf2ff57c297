#pragma once

#include "ui/paper/Blocks.h"

#include <QPageSize>

class QPagedPaintDevice;

namespace windfall::ui {

/// Something to print. Its text is as wide on A4 as on Letter, so only the page breaks differ.
struct Handout {
    static constexpr double width = 680; ///< 18 cm

    QString title; ///< at the foot of each page
    /// Each stays on one page, unless it is taller than a page.
    std::vector<Blocks> sections{};
};

/// A title under a few small words that say what it is.
Blocks masthead(const QString& kind, const QString& title);

/// A handout, broken into pages.
class Pages {
public:
    Pages() = default;
    Pages(const Handout& handout, const QPageSize& paper);

    [[nodiscard]] int count() const { return static_cast<int>(m_pages.size()); }
    [[nodiscard]] const QPageSize& paper() const { return m_paper; }
    /// In pixels of 1/96 inch.
    [[nodiscard]] QSizeF size() const;
    /// From the paper's corner, counting from 0.
    void paint(QPainter& painter, int page) const;

    /// Those that the device's page ranges ask for, or all. Returns false if it could not.
    bool printOn(QPagedPaintDevice& device) const;
    [[nodiscard]] QByteArray toPdf() const;

private:
    QString m_title;
    QPageSize m_paper;
    std::vector<Blocks> m_pages;
};

} // namespace windfall::ui

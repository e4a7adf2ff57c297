#include "ui/paper/Handout.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Handout)
};

constexpr double pixelsPerInch = 96;
constexpr double topMargin = 50;
constexpr double bottomMargin = 68; ///< with the footer
constexpr double sectionGap = 16;

} // namespace

Blocks masthead(const QString& kind, const QString& title) {
    Blocks blocks = plainLines(QLocale().toUpper(kind), Handout::width, {11, true, Ink::Accent});
    return blocks << plainLines(title, Handout::width, {27, true}) << gap(3)
                  << rule(Handout::width, Ink::Accent, 2.5) << gap(4);
}

Pages::Pages(const Handout& handout, const QPageSize& paper)
    : m_title(handout.title), m_paper(paper), m_pages(1) {
    const double room = size().height() - topMargin - bottomMargin;
    double used = 0;
    const auto makeRoom = [&](double height) {
        if (used > 0 && used + height > room) {
            m_pages.emplace_back();
            used = 0;
        }
    };
    for (const Blocks& section : handout.sections) {
        if (used > 0) {
            m_pages.back() << gap(sectionGap);
            used += sectionGap;
        }
        // One that must be split anyway starts where its first lines can stay together.
        const double height = stacked(section).height;
        makeRoom(height <= room ? height : room / 3);
        for (const Block& block : section) {
            const Block fitting = block.height > room ? reduced(block, room / block.height) : block;
            makeRoom(fitting.height);
            m_pages.back() << fitting;
            used += fitting.height;
        }
    }
}

QSizeF Pages::size() const {
    return m_paper.size(QPageSize::Inch) * pixelsPerInch;
}

void Pages::paint(QPainter& painter, int page) const {
    const ThemeScope onPaper(Theme::Mode::Paper);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setBrush(Qt::NoBrush);
    painter.translate((size().width() - Handout::width) / 2, 0);

    const QRectF footer(0, size().height() - bottomMargin + 10, Handout::width, 18);
    const QFont font = Type{11}.font();
    painter.setFont(font);
    painter.setPen(Theme::current().colour(Ink::Muted));
    painter.drawText(footer, Qt::AlignLeft,
                     QFontMetricsF(font).elidedText(m_title, Qt::ElideMiddle, 0.8 * Handout::width));
    painter.drawText(footer, Qt::AlignRight, Words::tr("Page %L1 of %L2").arg(page + 1).arg(count()));

    painter.translate(0, topMargin);
    stacked(m_pages.at(static_cast<std::size_t>(page))).paint(painter);
    painter.restore();
}

bool Pages::printOn(QPagedPaintDevice& device) const {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    painter.scale(device.logicalDpiX() / pixelsPerInch, device.logicalDpiY() / pixelsPerInch);
    const QPageRanges wanted = device.pageRanges();
    bool isFirst = true;
    for (int page = 0; page < count(); ++page) {
        if (!wanted.isEmpty() && !wanted.contains(page + 1)) {
            continue;
        }
        if (!std::exchange(isFirst, false) && !device.newPage()) {
            return false;
        }
        paint(painter, page);
    }
    return painter.end();
}

QByteArray Pages::toPdf() const {
    constexpr int dotsPerInch = 288;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title);
    writer.setCreator(QStringLiteral("Windfall"));
    writer.setResolution(dotsPerInch);
    writer.setPageSize(m_paper);
    writer.setPageMargins({});
    printOn(writer);
    return buffer.data();
}

} // namespace windfall::ui

#pragma once

#include <QPaintDevice>
#include <QSize>

#include <memory>

namespace windfall::ui {

class SvgEngine;

/// What is painted on it becomes an SVG document, with text as text.
/// QSvgGenerator will not do: in Qt 6.4 it ignores clipping, so curves and scenery run over their edges.
class SvgPage : public QPaintDevice {
public:
    /// The size is in pixels, 96 to the inch.
    SvgPage(QSize size, const QString& title);
    ~SvgPage() override;
    Q_DISABLE_COPY_MOVE(SvgPage)

    /// Whole once the painter has ended.
    [[nodiscard]] QByteArray document() const;
    [[nodiscard]] QPaintEngine* paintEngine() const override;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

private:
    QSize m_size;
    std::unique_ptr<SvgEngine> m_engine;
};

} // namespace windfall::ui

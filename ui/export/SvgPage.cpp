#include "ui/export/SvgPage.h"

#include "ui/export/SvgValues.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPaintEngine>
#include <QPainterPath>
#include <QPixmap>
#include <QXmlStreamWriter>

#include <optional>

namespace windfall::ui {

using svg::number;

class SvgEngine : public QPaintEngine {
public:
    SvgEngine(QSize size, QString title)
        : QPaintEngine(AllFeatures), m_size(size), m_title(std::move(title)), m_xml(&m_document) {}

    [[nodiscard]] const QByteArray& document() const { return m_document; }
    [[nodiscard]] Type type() const override { return SVG; }

    bool begin(QPaintDevice* /*device*/) override {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(0);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("svg");
        m_xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
        m_xml.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        m_xml.writeAttribute("width", number(m_size.width()));
        m_xml.writeAttribute("height", number(m_size.height()));
        m_xml.writeAttribute("viewBox", QStringLiteral("0 0 %1 %2").arg(m_size.width()).arg(m_size.height()));
        m_xml.writeTextElement("title", m_title);
        m_xml.writeStartElement("g");
        return true;
    }

    bool end() override {
        m_xml.writeEndDocument();
        return true;
    }

    void updateState(const QPaintEngineState& news) override {
        if (!news.state().testAnyFlags(DirtyClipPath | DirtyClipRegion)) {
            return;
        }
        QPainterPath path;
        news.state().testFlag(DirtyClipPath) ? path.addPath(news.clipPath())
                                             : path.addRegion(news.clipRegion());
        path = news.transform().map(path);
        if (news.clipOperation() == Qt::NoClip) {
            m_clip.reset();
        } else {
            m_clip = m_clip && news.clipOperation() == Qt::IntersectClip ? m_clip->intersected(path) : path;
        }
    }

    void drawPath(const QPainterPath& path) override { writeShape(path, state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        writeShape(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        if (item.text().isEmpty()) {
            QPaintEngine::drawTextItem(origin, item); // Glyphs alone, which become outlines.
            return;
        }
        const QFontInfo font(item.font());
        startElement("text", state->transform());
        m_xml.writeAttribute("x", number(origin.x()));
        m_xml.writeAttribute("y", number(origin.y()));
        m_xml.writeAttribute("font-family", font.family() + ", sans-serif");
        m_xml.writeAttribute("font-size", number(font.pixelSize()));
        m_xml.writeAttribute("font-weight", item.font().bold() ? "bold" : "normal");
        m_xml.writeAttribute("font-style", item.font().italic() ? "italic" : "normal");
        m_xml.writeAttribute("xml:space", "preserve");
        writePaint("fill", state->pen().brush(), {});
        m_xml.writeCharacters(item.text());
        m_xml.writeEndElement();
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& part) override {
        QBuffer png;
        pixmap.copy(part.toAlignedRect()).save(&png, "PNG");
        startElement("image", state->transform());
        m_xml.writeAttribute("x", number(target.x()));
        m_xml.writeAttribute("y", number(target.y()));
        m_xml.writeAttribute("width", number(target.width()));
        m_xml.writeAttribute("height", number(target.height()));
        m_xml.writeAttribute("opacity", number(state->opacity()));
        m_xml.writeAttribute("preserveAspectRatio", "none");
        m_xml.writeAttribute("xlink:href",
                             "data:image/png;base64," + QString::fromLatin1(png.data().toBase64()));
        m_xml.writeEndElement();
    }

private:
    void writeShape(const QPainterPath& path, const QBrush& brush) {
        const QPen pen = state->pen();
        const bool isStroked = pen.style() != Qt::NoPen && pen.brush().style() != Qt::NoBrush;
        if (path.isEmpty() || (!isStroked && brush.style() == Qt::NoBrush)) {
            return;
        }
        const QString fill = defineGradient(brush);
        const QString stroke = isStroked ? defineGradient(pen.brush()) : QString();
        // A cosmetic pen keeps its width, however the shape is scaled.
        const bool isMapped = isStroked && pen.isCosmetic();
        startElement("path", isMapped ? QTransform() : state->transform());
        m_xml.writeAttribute("d", svg::pathData(isMapped ? state->transform().map(path) : path));
        writePaint("fill", brush, fill);
        if (brush.style() != Qt::NoBrush && path.fillRule() == Qt::OddEvenFill) {
            m_xml.writeAttribute("fill-rule", "evenodd");
        }
        if (isStroked) {
            writePaint("stroke", pen.brush(), stroke);
            svg::writeLineStyle(m_xml, pen);
        }
        m_xml.writeEndElement();
    }

    /// Neighbours with the same clip share a group.
    void startElement(const QString& name, const QTransform& transform) {
        if (const auto clip = state->isClipEnabled() ? m_clip : std::nullopt; clip != m_groupClip) {
            m_groupClip = clip;
            m_xml.writeEndElement();
            const QString id = QStringLiteral("clip%1").arg(++m_definitions);
            if (clip) {
                m_xml.writeStartElement("clipPath");
                m_xml.writeAttribute("id", id);
                m_xml.writeEmptyElement("path");
                m_xml.writeAttribute("d", svg::pathData(*clip));
                m_xml.writeEndElement();
            }
            m_xml.writeStartElement("g");
            if (clip) {
                m_xml.writeAttribute("clip-path", QStringLiteral("url(#%1)").arg(id));
            }
        }
        m_xml.writeStartElement(name);
        if (!transform.isIdentity()) {
            m_xml.writeAttribute("transform", svg::matrix(transform));
        }
    }

    void writePaint(const QString& attribute, const QBrush& brush, const QString& gradient) {
        if (brush.style() == Qt::NoBrush) {
            m_xml.writeAttribute(attribute, "none");
            return;
        }
        m_xml.writeAttribute(attribute, gradient.isEmpty() ? brush.color().name() : gradient);
        if (const double opacity = state->opacity() * (gradient.isEmpty() ? brush.color().alphaF() : 1);
            opacity < 1) {
            m_xml.writeAttribute(attribute + "-opacity", number(opacity));
        }
    }

    /// Gives its address; nothing for any other brush, since linear gradients are all that the artwork has.
    QString defineGradient(const QBrush& brush) {
        if (brush.style() != Qt::LinearGradientPattern) {
            return {};
        }
        const auto* gradient = static_cast<const QLinearGradient*>(brush.gradient());
        const QString id = QStringLiteral("gradient%1").arg(++m_definitions);
        const bool isLogical = gradient->coordinateMode() == QGradient::LogicalMode;
        m_xml.writeStartElement("linearGradient");
        m_xml.writeAttribute("id", id);
        m_xml.writeAttribute("gradientUnits", isLogical ? "userSpaceOnUse" : "objectBoundingBox");
        m_xml.writeAttribute("gradientTransform", svg::matrix(brush.transform()));
        m_xml.writeAttribute("x1", number(gradient->start().x()));
        m_xml.writeAttribute("y1", number(gradient->start().y()));
        m_xml.writeAttribute("x2", number(gradient->finalStop().x()));
        m_xml.writeAttribute("y2", number(gradient->finalStop().y()));
        for (const QGradientStop& stop : gradient->stops()) {
            m_xml.writeEmptyElement("stop");
            m_xml.writeAttribute("offset", number(stop.first));
            m_xml.writeAttribute("stop-color", stop.second.name());
            m_xml.writeAttribute("stop-opacity", number(stop.second.alphaF()));
        }
        m_xml.writeEndElement();
        return QStringLiteral("url(#%1)").arg(id);
    }

    QSize m_size;
    QString m_title;
    QByteArray m_document;
    QXmlStreamWriter m_xml;
    std::optional<QPainterPath> m_clip; ///< on the page
    std::optional<QPainterPath> m_groupClip;
    int m_definitions = 0;
};

SvgPage::SvgPage(QSize size, const QString& title)
    : m_size(size), m_engine(std::make_unique<SvgEngine>(size, title)) {}

SvgPage::~SvgPage() = default;

QByteArray SvgPage::document() const {
    return m_engine->document();
}

QPaintEngine* SvgPage::paintEngine() const {
    return m_engine.get();
}

int SvgPage::metric(PaintDeviceMetric metric) const {
    constexpr int dotsPerInch = 96;
    constexpr double millimetresPerDot = 25.4 / dotsPerInch;
    switch (metric) {
    case PdmWidth:
        return m_size.width();
    case PdmHeight:
        return m_size.height();
    case PdmWidthMM:
        return qRound(m_size.width() * millimetresPerDot);
    case PdmHeightMM:
        return qRound(m_size.height() * millimetresPerDot);
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return dotsPerInch;
    case PdmDepth:
        return 32;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return 1;
    }
}

} // namespace windfall::ui

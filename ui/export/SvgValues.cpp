#include "ui/export/SvgValues.h"

#include <QPainterPath>
#include <QPen>
#include <QTransform>
#include <QXmlStreamWriter>

#include <cmath>

namespace windfall::ui::svg {
namespace {

QString numbers(std::initializer_list<double> values) {
    QStringList all;
    for (const double value : values) {
        all << number(value);
    }
    return all.join(u' ');
}

} // namespace

QString number(double value) {
    return QString::number(std::isfinite(value) ? value : 0.0, 'g', 6);
}

QString pathData(const QPainterPath& path) {
    QString data;
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo()) {
            start = element;
            data += u'M';
        } else {
            data += element.isLineTo() ? u'L' : (element.isCurveTo() ? u'C' : u' ');
        }
        data += numbers({element.x, element.y});
        const bool endsOutline = i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo();
        if (endsOutline && QPointF(element) == start) {
            data += u'Z';
        }
    }
    return data;
}

QString matrix(const QTransform& transform) {
    return QStringLiteral("matrix(%1)")
        .arg(numbers({transform.m11(), transform.m12(), transform.m21(), transform.m22(), transform.dx(),
                      transform.dy()}));
}

void writeLineStyle(QXmlStreamWriter& xml, const QPen& pen) {
    const double width = pen.widthF() > 0 ? pen.widthF() : 1;
    xml.writeAttribute("stroke-width", number(width));
    if (pen.capStyle() != Qt::FlatCap) {
        xml.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
    }
    if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin) {
        xml.writeAttribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
    }
    if (pen.style() != Qt::SolidLine) {
        QStringList dashes;
        for (const double length : pen.dashPattern()) {
            dashes << number(length * width);
        }
        xml.writeAttribute("stroke-dasharray", dashes.join(u' '));
        xml.writeAttribute("stroke-dashoffset", number(pen.dashOffset() * width));
    }
}

} // namespace windfall::ui::svg

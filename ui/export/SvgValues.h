#pragma once

#include <QString>

class QPainterPath;
class QPen;
class QTransform;
class QXmlStreamWriter;

namespace windfall::ui::svg {

// Qt's values as SVG spells them, whatever the locale.

QString number(double value);
QString pathData(const QPainterPath& path);
QString matrix(const QTransform& transform);
/// The width, ends, corners and dashes of a stroke, as attributes of the element that is open.
void writeLineStyle(QXmlStreamWriter& xml, const QPen& pen);

} // namespace windfall::ui::svg

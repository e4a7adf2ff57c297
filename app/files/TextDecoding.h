#pragma once

#include <QByteArray>
#include <QString>

namespace windfall::app {

/// Decodes text as editors save it: UTF-8, UTF-16 or UTF-32, or else Windows-1252. Every line ends in \n.
QString decodeText(const QByteArray& bytes);

} // namespace windfall::app

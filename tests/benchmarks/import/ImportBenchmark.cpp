// Times the reading of a million rows, beside a plain split of the same text that assumes its layout.

#include "app/data/Table.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryFile>
#include <QTextStream>

#include <cmath>

namespace {

using namespace windfall::app;

constexpr int rows = 1'000'000;

/// As phyphox writes it, with ten significant figures.
QByteArray tableOf(int columns, char separator, char decimalMark, const char* lineEnd) {
    QByteArray text = "Time (s)";
    for (int column = 1; column < columns; ++column) {
        text += separator + QByteArray("Acceleration ") + QByteArray::number(column) + " (m/s^2)";
    }
    for (int row = 0; row < rows; ++row) {
        text += lineEnd;
        for (int column = 0; column < columns; ++column) {
            const double value = column == 0 ? row * 0.002 : std::sin(0.01 * row * column);
            text += (column > 0 ? QByteArray(1, separator) : QByteArray()) +
                    QByteArray::number(value, 'E', 9).replace('.', decimalMark);
        }
    }
    return text;
}

std::size_t splitPlainly(const QString& path, char separator) {
    std::vector<double> numbers;
    QTextStream lines(readTableBytes(path));
    for (QString line; lines.readLineInto(&line);) {
        for (QString& cell : line.split(QLatin1Char(separator))) {
            numbers.push_back(cell.replace(u',', u'.').toDouble());
        }
    }
    return numbers.size();
}

bool measure(QTextStream& out, int columns, char separator, char decimalMark, const char* lineEnd) {
    QTemporaryFile file;
    if (!file.open() || file.write(tableOf(columns, separator, decimalMark, lineEnd)) < 0 || !file.flush()) {
        return false;
    }
    QElapsedTimer clock;
    clock.start();
    const std::vector<Series> series = seriesOf(readTable(readTableBytes(file.fileName()), "table"));
    const auto ours = static_cast<double>(clock.restart());
    const std::size_t cells = splitPlainly(file.fileName(), separator);
    const auto plain = static_cast<double>(clock.elapsed());
    out << columns << " columns, " << file.size() / 1'000'000 << " MB: " << ours << " ms, which is "
        << ours / plain << " of a plain split's " << plain << " ms" << Qt::endl;
    return std::ssize(series) == columns - 1 && series.back().values.size() == rows &&
           cells > series.size() * rows;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    return measure(out, 2, ',', '.', "\n") && measure(out, 5, ';', ',', "\r\n") ? 0 : 1;
}

#include "app/lessons/judges/Trace.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace windfall::app {
namespace {

constexpr double thousand = 1000;

bool isDrawn(double height) {
    return std::isfinite(height);
}

} // namespace

double placeOfColumn(int column) {
    return column / (traceColumns - 1.0);
}

int columnAt(double place) {
    return static_cast<int>(std::lround(std::clamp(place, 0.0, 1.0) * (traceColumns - 1)));
}

Trace blankTrace() {
    Trace blank(traceColumns, std::nan(""));
    return blank;
}

std::optional<Trace> completed(const Trace& drawn) {
    if (std::ranges::count_if(drawn, isDrawn) * 4 < std::ptrdiff_t{traceColumns} * 3) {
        return std::nullopt;
    }
    Trace whole = drawn;
    int last = -1;
    for (int column = 0; column < traceColumns; ++column) {
        if (!isDrawn(drawn[column])) {
            continue;
        }
        for (int gap = last + 1; gap < column; ++gap) {
            const double along = static_cast<double>(gap - last) / (column - last);
            whole[gap] = last < 0 ? drawn[column] : std::lerp(drawn[last], drawn[column], along);
        }
        last = column;
    }
    std::fill(whole.begin() + last, whole.end(), drawn[last]);
    return whole;
}

QString toText(const Trace& trace) {
    if (std::ranges::none_of(trace, isDrawn)) {
        return {};
    }
    QStringList words;
    for (const double height : trace) {
        words << (isDrawn(height) ? QString::number(std::llround(height * thousand)) : QStringLiteral("_"));
    }
    return words.join(u' ');
}

Trace traceFromText(const QString& text) {
    Trace trace = blankTrace();
    const QStringList words = text.split(u' ');
    if (words.size() != traceColumns) {
        return trace;
    }
    for (int column = 0; column < traceColumns; ++column) {
        bool isNumber = false;
        const int thousandths = words[column].toInt(&isNumber);
        if (isNumber) {
            trace[column] = thousandths / thousand;
        }
    }
    return trace;
}

} // namespace windfall::app

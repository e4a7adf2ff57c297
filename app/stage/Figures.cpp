#include "app/stage/Figures.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace windfall::app {
namespace {

constexpr QChar minusSign{0x2212};
constexpr double largestPlain = 1e7;
constexpr double smallestPlain = 1e-5;

QString inLocale(double value, char format, int precision) {
    if (!std::isfinite(value)) {
        return QStringLiteral("–");
    }
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value == 0 ? 0.0 : value, format, precision).replace(u'-', minusSign);
}

QString scientific(double value) {
    if (value == 0 || !std::isfinite(value)) {
        return inLocale(value, 'f', 0);
    }
    const QStringList parts = QString::number(value, 'e', 3).split(u'e');
    const QString superscripts = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹");
    QString power;
    for (const QChar digit : QString::number(parts[1].toInt())) {
        power += digit.isDigit() ? superscripts[digit.digitValue()] : QChar(u'⁻');
    }
    return inLocale(parts[0].toDouble(), 'g', 4) + QStringLiteral("×10") + power;
}

} // namespace

QString fixedFigure(double value, int decimals) {
    if (std::abs(value) >= largestPlain) {
        return scientific(value);
    }
    // The nudge rounds 4.905 up, as by hand, whichever side of it the arithmetic has landed on.
    const double unit = std::pow(10, decimals);
    return inLocale(std::round(value * unit * (1 + 1e-11)) / unit, 'f', decimals);
}

QString shortFigure(double value) {
    const double size = std::abs(value);
    if (size >= largestPlain || size < smallestPlain || !std::isfinite(value)) {
        return scientific(value);
    }
    return inLocale(QString::number(value, 'g', size >= 1e6 ? 7 : 6).toDouble(), 'f',
                    QLocale::FloatingPointShortest);
}

int decimalsFor(double scale) {
    if (!(scale > 0) || (scale >= 1 && scale < 100)) {
        return 2;
    }
    if (scale >= 100) {
        return scale < 1000 ? 1 : 0;
    }
    return std::min(2 - static_cast<int>(std::floor(std::log10(scale))), 8);
}

QString steadyFigure(double value, double scale) {
    if (scale > 0 && scale < smallestPlain) {
        return scientific(value);
    }
    return fixedFigure(value, decimalsFor(scale));
}

QString liveFigure(double value) {
    const double size = std::abs(value);
    return fixedFigure(value, size < 0.005 ? 2 : decimalsFor(std::max(size, 0.1)));
}

QStringList figuresThatAddUp(const std::vector<double>& values, double scale) {
    const double unit = std::pow(10, decimalsFor(scale));
    std::vector<double> shown = values;
    if (values.size() > 2 && scale >= smallestPlain && scale < largestPlain &&
        std::abs(std::accumulate(values.begin(), values.end() - 1, 0.0) - values.back()) * unit < 1e-3) {
        std::vector<double> units(values.size());
        std::ranges::transform(values, units.begin(),
                               [unit](double value) { return std::round(value * unit * (1 + 1e-11)); });
        const double missing = units.back() - std::accumulate(units.begin(), units.end() - 1, 0.0);
        const double way = missing > 0 ? 1 : -1;
        const auto shortfall = [&](std::size_t part) { return way * (values[part] * unit - units[part]); };
        std::vector<std::size_t> parts(values.size() - 1);
        std::iota(parts.begin(), parts.end(), 0);
        for (int i = 0; i < std::abs(missing); ++i) {
            const std::size_t part = *std::ranges::max_element(parts, {}, shortfall);
            units[part] += way;
            shown[part] = units[part] / unit;
        }
    }
    QStringList figures;
    for (const double value : shown) {
        figures << steadyFigure(value, scale);
    }
    return figures;
}

QString clockFigure(double seconds) {
    return fixedFigure(seconds, seconds < 1000 ? 3 : (seconds < 1e5 ? 1 : 0));
}

QString withUnit(const QString& figure, const QString& unit) {
    return unit.isEmpty() || unit == u"°" ? figure + unit : figure + u' ' + unit;
}

std::optional<double> readFigure(QString text, const QString& unit) {
    text = text.trimmed();
    if (text.endsWith(unit)) {
        text.chop(unit.size());
    }
    text.replace(minusSign, u'-').replace(u',', u'.');
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * (1 - 1e-9)) {
            return factor * power;
        }
    }
    return 10 * power;
}

std::vector<double> multiplesOf(double step, double from, double to) {
    constexpr int most = 500;
    std::vector<double> multiples;
    const double first = std::ceil(from / step - 1e-9);
    for (int i = 0; i < most && first + i <= to / step + 1e-9; ++i) {
        multiples.push_back((first + i) * step);
    }
    return multiples;
}

} // namespace windfall::app

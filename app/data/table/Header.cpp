#include "app/data/table/Header.h"

#include "app/data/table/Wording.h"

#include <QRegularExpression>

namespace windfall::app {
namespace {

using Line = QStringList;

/// Headings such as "Fall time (s)" hold spaces themselves, so each way to cut the line is tried in turn.
Line cutAtSpaces(const Row& row, std::size_t width) {
    static const QRegularExpression comment(R"(^[#%]\s*)");
    static const std::array<QRegularExpression, 3> ways{
        QRegularExpression(R"((?<![/\s])(?<! in)\s+(?![(\[/\s]|in )(?![^(\[]*[)\]]))"),
        QRegularExpression(R"(\s{2,}|\t)"), QRegularExpression(R"((?<=[)\]])\s+)")};
    if (row.text.contains(u'"')) {
        return {};
    }
    const QString text = row.text.left(20'000).trimmed().toString().remove(comment);
    for (const QRegularExpression& way : ways) {
        if (Line words = text.split(way); std::cmp_equal(words.size(), width)) {
            return words;
        }
    }
    return {};
}

Line cellsOf(const Row& row, QChar separator, std::size_t width) {
    Line cells = separator == u' ' ? cutAtSpaces(row, width) : Line();
    if (cells.isEmpty()) {
        for (const QStringView cell : row.cells) {
            cells << cell.left(200).toString();
        }
    }
    return cells;
}

qsizetype filled(const Line& line) {
    return line.size() - line.count(QString());
}

QString bare(const QString& unit) {
    static const QRegularExpression wrapped(R"(^(?:\((.*)\)|\[(.*)\]|(?:/|in )\s*(.*))$)");
    return QString(unit).replace(wrapped, QStringLiteral("\\1\\2\\3")).trimmed();
}

bool isTimeHeading(const QString& text) {
    const Heading heading = readHeading(text);
    return kindOf(heading.name, heading.unit) == DataKind::Time;
}

/// Letters such as s and h are names as well as units, so a unit of time must stand under a name for time.
bool isUnitRow(const Line& line, const Line& above) {
    qsizetype units = 0;
    bool timed = false;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QString unit = bare(line[i]);
        units += isUnit(unit) || unit != line[i] ? 1 : 0;
        const std::optional<DataUnit> known = findDataUnit(unit);
        timed = timed || (known && known->kind == DataKind::Time && namesTime(above.value(i)));
    }
    const bool allUnits =
        units == filled(line) && filled(above) >= filled(line) && !line.contains(QStringLiteral("t"));
    return (timed && 2 * units >= filled(line)) || allUnits;
}

/// Whether both rows name the same columns, as "Time, Position" above "t, x".
bool namesTheSame(const Line& upper, const Line& lower) {
    for (qsizetype i = 0; i < upper.size(); ++i) {
        if (filled(upper) >= 2 && isTimeHeading(upper[i]) &&
            (lower.value(i).isEmpty() || isTimeHeading(lower[i]) || filled(upper) == filled(lower))) {
            return !std::ranges::any_of(lower, isTimeHeading) || isTimeHeading(lower.value(i));
        }
    }
    return false;
}

/// A row above the names labels runs if it has one label, or if the names below it repeat.
bool labelsRuns(const Line& line, Line names) {
    names.removeAll(QString());
    Line labels = line;
    labels.removeAll(QString());
    labels.removeDuplicates();
    return (labels.size() == 1 && !labels.first().startsWith(u'#')) || names.removeDuplicates() > 0;
}

void giveRuns(const Line& labels, std::vector<Heading>& headings) {
    QString run;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const QString label = labels.value(static_cast<qsizetype>(i));
        run = label.isEmpty() ? run : label.simplified();
        headings[i].run = headings[i].run.isEmpty() ? run : headings[i].run;
    }
}

} // namespace

Header readHeader(std::vector<Row> rows, QChar separator, std::size_t width) {
    const auto fromEnd = [&](std::size_t back) {
        return back < rows.size() ? cellsOf(rows[rows.size() - 1 - back], separator, width) : Line();
    };
    Header header;
    Line units;
    if (filled(fromEnd(1)) >= 2 && isUnitRow(fromEnd(0), fromEnd(1))) {
        units = fromEnd(0);
        rows.pop_back();
    }
    if (filled(fromEnd(0)) >= 1 && namesTheSame(fromEnd(1), fromEnd(0))) {
        header.symbols = fromEnd(0);
        rows.pop_back();
    }
    const Line names = fromEnd(0);
    if (filled(names) >= 2) {
        header.line = rows.back().line;
        rows.pop_back();
        for (qsizetype i = 0; i < names.size(); ++i) {
            Heading heading = readHeading(names[i]);
            for (const QString& unit : {bare(units.value(i)), readHeading(header.symbols.value(i)).unit}) {
                heading.unit = heading.unit.isEmpty() ? unit : heading.unit;
            }
            header.headings.push_back(heading);
        }
        const bool adjoins = !rows.empty() && rows.back().line + 1 == header.line;
        if (adjoins && separator == u' ' && !rows.back().text.startsWith(u'#')) {
            giveRuns({excerpt(rows.back().text)}, header.headings);
        } else if (adjoins && !rows.back().text.startsWith(u"sep=") && labelsRuns(fromEnd(0), names)) {
            giveRuns(fromEnd(0), header.headings);
            rows.pop_back();
        }
    }
    header.titles = std::move(rows);
    return header;
}

} // namespace windfall::app

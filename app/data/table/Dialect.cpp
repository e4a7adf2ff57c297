#include "app/data/table/Dialect.h"

#include "app/data/table/Cell.h"
#include "app/data/table/Rows.h"
#include "app/data/table/Wording.h"
#include "app/files/TextDecoding.h"

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Dialect)
};

constexpr qsizetype sampleLength = 64'000; ///< characters that decide the separator

/// Numbers count for a row, and text among them against it.
int scoreOf(QStringView sample, QChar separator) {
    constexpr int enoughRows = 300;
    int score = 0;
    RowReader reader(sample, separator);
    for (Row row; reader.next(row) && row.line <= enoughRows;) {
        int numbers = 0;
        int torn = 0;
        for (const QStringView cell : row.cells) {
            const Cell::Type type = readCell(cell, u'.').type;
            numbers += type == Cell::Type::Number ? 1 : 0;
            // Another separator left inside a cell shows that this one is wrong.
            torn += type == Cell::Type::Text && (cell.contains(u'\t') || cell.contains(u';')) ? 1 : 0;
        }
        score += numbers >= 2 && torn == 0 ? 1 : 0;
    }
    return score;
}

/// Whether commas stand inside numbers that spaces keep apart, as in "0,5 1,2".
bool hasSpacedDecimalCommas(QStringView sample) {
    int whole = 0;
    int broken = 0;
    RowReader reader(sample, u',');
    for (Row row; reader.next(row);) {
        const bool isBroken = std::ranges::any_of(row.cells, [](QStringView cell) {
            const qsizetype space = cell.indexOf(u' ');
            return space > 0 && cell[space - 1].isDigit() && cell.back().isDigit() && !cell.contains(u':');
        });
        ++(isBroken ? broken : whole);
    }
    return broken > whole;
}

struct Evidence {
    int points = 0;
    int commas = 0;
    bool wholeNumbers = false;
    QStringView doubtful;
    int doubtfulLine = 0;

    void add(QStringView text, int line) {
        const Cell cell = readCell(text, u'.');
        if (cell.type != Cell::Type::Number) {
            return;
        }
        points += cell.marks == Cell::Marks::Decimal ? 1 : 0;
        commas += cell.marks == Cell::Marks::OtherMark ? 1 : 0;
        wholeNumbers = wholeNumbers || (cell.marks == Cell::Marks::None && cell.value != 0);
        if (doubtful.isEmpty() &&
            (cell.marks == Cell::Marks::Either || cell.marks == Cell::Marks::Grouping)) {
            doubtful = text;
            doubtfulLine = line;
        }
    }
};

Evidence weighMarks(QStringView text, QChar separator) {
    constexpr int enough = 200;
    Evidence evidence;
    RowReader reader(text, separator);
    for (Row row; evidence.points + evidence.commas < enough && reader.next(row);) {
        // A title's numbers say nothing about the table's.
        if (row.cells.size() < 2 ||
            (!row.text.contains(u'.') && !row.text.contains(u',') && evidence.wholeNumbers)) {
            continue;
        }
        for (const QStringView cell : row.cells) {
            evidence.add(cell, row.line);
        }
    }
    return evidence;
}

} // namespace

QString tableText(const QByteArray& bytes, const QString& file) {
    const auto refuse = [&](const QString& what) {
        throw InputError(
            file, {}, what + u' ' + Words::tr("Export it as CSV or text, or copy its cells and paste them."));
    };
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\x1F\x8B")) {
        throw InputError(
            file, {},
            Words::tr("This is a workbook or a zip archive. Unpack it, export it as CSV, or copy "
                      "its cells and paste them."));
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        refuse(Words::tr("This is an Excel workbook."));
    }
    QString text = decodeText(bytes);
    const QStringView start = QStringView(text).left(sampleLength).trimmed();
    if (start.isEmpty()) {
        throw InputError(file, {}, Words::tr("There is nothing in it."));
    }
    if (start.startsWith(u'<') || start.startsWith(u'{') || start.startsWith(u"%PDF")) {
        refuse(Words::tr("This is a program’s own document, not a table."));
    }
    if (const qsizetype zero = text.indexOf(QChar(0)); zero >= 0) {
        const auto line = static_cast<int>(QStringView(text).left(zero).count(u'\n') + 1);
        throw InputError(file, lineName(line), Words::tr("This is not text, so it is not a table."));
    }
    if (text.count(u'\n') > static_cast<qsizetype>(maxTableRows) + static_cast<qsizetype>(maxTableColumns)) {
        throw InputError(file, {}, Words::tr("It has too many rows: the limit is %L1.").arg(maxTableRows));
    }
    return text;
}

QChar findSeparator(QStringView text) {
    const QStringView sample = text.left(sampleLength);
    // Excel's own hint.
    if (sample.size() > 5 && sample.startsWith(u"sep=", Qt::CaseInsensitive) && sample[5] == u'\n') {
        return sample[4];
    }
    QChar best = u',';
    int bestScore = 0;
    for (const QChar separator : QStringView(u"\t;|, ")) {
        const int score =
            separator == u',' && hasSpacedDecimalCommas(sample) ? 0 : scoreOf(sample, separator);
        // The earlier ones are seldom there by chance, so a later one must do clearly better.
        if (score > 2 * bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

void findDecimalMark(QStringView text, Table& table) {
    const Evidence evidence = weighMarks(text, table.separator);
    table.decimalMark = evidence.commas > evidence.points ? u',' : u'.';
    if (evidence.points + evidence.commas > 0 || evidence.doubtful.isEmpty()) {
        return;
    }
    table.decimalMark = evidence.doubtful.contains(u',') ? u',' : u'.';
    if (table.separator == u',' && table.decimalMark == u'.') {
        return;
    }
    if (evidence.wholeNumbers) {
        throw InputError(table.file, lineName(evidence.doubtfulLine),
                         Words::tr("“%1” may be a decimal or a number of thousands. Choose the decimal mark.")
                             .arg(evidence.doubtful));
    }
    addNote(table.notes, evidence.doubtfulLine,
            Words::tr("“%1” is read as a decimal, not as thousands.").arg(evidence.doubtful));
}

} // namespace windfall::app

#include "app/export/Cells.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <cmath>

using namespace windfall;
using app::DecimalMark;

class CellsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void theSeparatorGoesWithTheDecimalMark() {
        const app::SheetCells cells{{"Time (s)", "Höhe (m/s²)"}, {0, 1234.5, 0.25, -1.5e-20}};
        QCOMPARE(app::csvOf(cells, DecimalMark::Point),
                 "\uFEFF\"Time (s)\",\"Höhe (m/s²)\"\r\n0,1234.5\r\n0.25,-1.5e-20\r\n");
        QCOMPARE(app::csvOf(cells, DecimalMark::Comma),
                 "\uFEFF\"Time (s)\";\"Höhe (m/s²)\"\r\n0;1234,5\r\n0,25;-1,5e-20\r\n");
        QCOMPARE(app::clipboardTextOf(cells, DecimalMark::Comma),
                 "Time (s)\tHöhe (m/s²)\n0\t1234,5\n0,25\t-1,5e-20\n");
    }

    void theMarkIsTheLocales() {
        for (const char* name : {"en_GB", "es_MX", "de_CH"}) {
            QLocale::setDefault(QLocale(name));
            QCOMPARE(app::decimalMarkOfLocale(), DecimalMark::Point);
        }
        for (const char* name : {"de_DE", "es_ES", "fr_FR"}) {
            QLocale::setDefault(QLocale(name));
            QCOMPARE(app::decimalMarkOfLocale(), DecimalMark::Comma);
        }
    }

    void whatIsNoNumberIsLeftEmptyAndZeroHasNoSign() {
        const app::SheetCells cells{{"a", "b", "c"}, {-0.0, std::nan(""), HUGE_VAL}};
        QCOMPARE(app::clipboardTextOf(cells, DecimalMark::Point), "a\tb\tc\n0\t\t\n");
    }

    void aHeadingStaysOneCellOfText() {
        const app::SheetCells cells{{"=1+1 (m)", "a\tb\r\nc", "the \"big\" one; @x"}, {}};
        QCOMPARE(app::csvOf(cells, DecimalMark::Point),
                 "\uFEFF\"'=1+1 (m)\",\"a b c\",\"the \"\"big\"\" one;' @x\"\r\n");
        QCOMPARE(app::clipboardTextOf(cells, DecimalMark::Point),
                 "'=1+1 (m)\ta b c\t\"the \"\"big\"\" one;' @x\"\n");
    }
};

WINDFALL_SUITE(CellsTest)
#include "CellsTest.moc"

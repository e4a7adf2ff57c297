#include "app/data/Table.h"
#include "app/cli/Commands.h"
#include "app/files/InputError.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryFile>
#include <QTest>

namespace windfall::tests {
namespace {

/// Each series as "run|name|kind|unit|t=value t=value".
QString summaryOf(const QByteArray& bytes, const app::TableHints& hints = {}, QStringList* notes = nullptr) {
    try {
        app::Table table = app::readTable(bytes, "data", hints);
        QStringList lines;
        for (const app::Series& series : app::seriesOf(table, &table.notes)) {
            QStringList points;
            for (std::size_t i = 0; i < series.times.size(); ++i) {
                points << QStringLiteral("%1=%2")
                              .arg(series.times[i], 0, 'g', 12)
                              .arg(series.values[i], 0, 'g', 12);
            }
            lines << QStringList{series.run, series.name, app::kindName(series.kind), series.unit,
                                 points.join(u' ')}
                         .join(u'|');
        }
        if (notes != nullptr) {
            *notes = table.notes;
        }
        return lines.join(u'\n');
    } catch (const app::InputError& error) {
        return error.message();
    }
}

void addCase(const char* name, const char* text, const char* expected) {
    QTest::newRow(name) << QByteArray(text) << QString::fromUtf8(expected);
}

void addColumns() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void layouts_data() {
        addColumns();
        const char* plain = "|x|position|m|0=1.5 0.5=-2";
        addCase("commas", "t (s),x (m)\n0,1.5\n0.5,-2\n", plain);
        addCase("semicolons", "t [s];x [m]\r\n0;1,5\r\n0,5;-2", plain);
        addCase("quoted decimal commas", "\"t (s)\",\"x (m)\"\n\"0\",\"1,5\"\n\"0,5\",\"-2\"\n", plain);
        addCase("spaces", "t (s)   x (m)\n  0   1.5\n0.5    -2 \n", plain);
        addCase("spaces and decimal commas", "t / s x / m\n0,0 1,5\n0,5 -2,0\n", plain);
        addCase("comma and space", "t/s, x/m\n0, 1.5\n0.5, -2\n", plain);
        addCase("a commented header", "# t(s) x(m)\n0 1.5\n0.5 -2\n", plain);
        addCase("markdown", "| t (s) | x (m) |\n|---|---:|\n| 0 | 1.5 |\n| 0.5 | −2 |\n", plain);
        addCase("Excel's hint", "sep=;\nt in s;x in m\n0;1,5\n0,5;-2\n", plain);
        addCase("a row of units", "t,x\n(s),(m)\n0,1.5\n0.5,-2\n", plain);
        addCase("units in cells", "t\tx\n0 s\t1.5 m\n0.5s\t-2m\n", plain);
        addCase("units among spaces", "t x\n0 s 1.5 m\n0.5 s -2 m\n", plain);
        addCase("underscores", "t_s,x_m\n0,1.5\n0.5,-2\n", plain);
        addCase("time last", "x (m),t (s)\n1.5,0\n-2,0.5\n", plain);
        addCase("details above", "Name,Group 3\nMass,0.5\nHeights,1,2\n\nt (s),x (m)\n0,1.5\n0.5,-2\n",
                plain);
        addCase("a total below", "t (s),x (m)\n0,1.5\n0.5,-2\nMean,-0.25\n", plain);
        addCase("a remark between", "t (s),x (m)\n0,1.5\n# paused\n\n0.5,-2\n", plain);
        addCase("the header again", "t (s),x (m)\n0,1.5\nt (s),x (m)\n0.5,-2\n", plain);
        addCase("empty margins", ",,,\n,t (s),x (m),\n,0,1.5,\n,,,\n,0.5,-2,\n", plain);
        addCase("on its side", "t (s)\t0\t0.5\nx (m)\t1.5\t-2\n", plain);
        addCase("out of order", "t (s),x (m)\n0.5,-2\n0,1.5\n", plain);
        addCase("both marks", "t (s)\tx (m)\n0\t1,5\n0.5\t-2\n", plain);
        addCase("a stopwatch", "t,x (m)\n0:00.0,1.5\n0:00.5,-2\n", plain);
        addCase("remarks beside", "t (s),x (m),remark\n0,1.5,\"let go,\nat last\"\n0.5,-2,\n", plain);
        addCase("gaps", "t (s),x (m)\n0,1.5\n0.1,NaN\n0.2,#DIV/0!\n0.3,-\n0.4\n0.5,-2\n", plain);
        addCase("powers of ten", "t (s);x (m)\n0,0E0;15 × 10⁻¹\n5,0E-1;-2,0E0\n", plain);
        addCase("thousands", "t (s);x (m)\n0,5;1.234,5\n1;2 000\n", "|x|position|m|0.5=1234.5 1=2000");
        addCase("no header", "0,1.5\n0.5,-2\n", "|Column 2|other||0=1.5 0.5=-2");
        addCase("trials by number", "t (s),1,2\n0,3,4\n1,5,6\n", "|1|other||0=3 1=5\n|2|other||0=4 1=6");
    }

    void layouts() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(summaryOf(text), expected);
    }

    void programs_data() {
        addColumns();
        addCase("Tracker", "mass A\nt\tx\tv_{y}\tθ_{r}\n0.0\t1\t\t9\n0.1\t2\t3\t8\n",
                "mass A|x|position||0=1 0.1=2\nmass A|v_{y}|velocity||0.1=3\nmass A|θ_{r}|other||0=9 0.1=8");
        addCase(
            "Tracker, one clock", "#multi:\n,mass A,,mass B,\nt,x,y,x,y\n0,1,2,3,4\n",
            "mass A|x|position||0=1\nmass A|y|position||0=2\nmass B|x|position||0=3\nmass B|y|position||0=4");
        addCase("Tracker, two clocks", "cart;;ball;\nt;x;t;x\n0,2;1;0;5\n;;0,1;6\n",
                "cart|x|position||0.2=1\nball|x|position||0=5 0.1=6");
        addCase("Logger Pro, two data sets",
                "Vernier Format 2\nFall.cmbl 2/3/2026 10:15:00 .\nRun "
                "1\nTime\tPosition\nt\tx\ns\tm\n\n0\t1\n0.5\t2\n\n"
                "Vernier Format 2\nFall.cmbl 2/3/2026 10:15:00 "
                ".\nLatest\nTime\tSpeed\nt\tv\ns\trad/s\n\n0\t3\n0.5\t4\n",
                "Run 1|Position|position|m|0=1 0.5=2\nLatest|Speed|other|rad/s|0=3 0.5=4");
        addCase("Vernier, spelled out",
                "Vernier Format 2\nReadings\nData Set\nTime\tDistance\nseconds\tcentimeters\n0.5\t7\n",
                "Data Set|Distance|position|centimeters|0.5=7");
        addCase(
            "Graphical Analysis",
            "Data Set 1:Time(s),Data Set 1:X Velocity(m/s),Data Set 2:Time(s),Data Set 2:Force(N)\n0,1,5,2\n",
            "Data Set 1|X Velocity|velocity|m/s|0=1\nData Set 2|Force|other|N|5=2");
        addCase(
            "Capstone, runs above",
            "Run #1\tRun #1\tRun #2\tRun #2\nTime (s)\tPosition (m)\tTime (s)\tPosition (m)\n0\t1\t0.5\t2\n",
            "Run #1|Position|position|m|0=1\nRun #2|Position|position|m|0.5=2");
        addCase("SPARKvue, with dates",
                "Date and Time Run 1,Time (s) Run 1,\"Position, Ch P1 (m) Run 1\"\n10/15/2019 10:15:00.1 "
                "AM,0.0,\n10/15/2019 10:15:00.2 AM,0.1,2\n10/15/2019 10:15:00.3 AM,0.2,3\n",
                "Run 1|Position, Ch P1|position|m|0.1=2 0.2=3");
        addCase("PASCO, times after",
                "Velocity (m/s) Run #1,Time (s) Auto,Velocity (m/s) Run #2,Time (s) Auto\n1,0.5,2,0.7\n",
                "Run #1|Velocity|velocity|m/s|0.5=1\nRun #2|Velocity|velocity|m/s|0.7=2");
        addCase("PASCO, a late start", "Time (s),Velocity (m/s)\n0,\n0.1,\n0.2,4\n",
                "|Velocity|velocity|m/s|0.2=4");
        addCase("phyphox, two clocks",
                "Time (s),Altitude (m),Time (velocity) (s),Velocity (m/s)\n0,1,0.5,2\n1,3,\"\",\"\"\n",
                "|Altitude|position|m|0=1 1=3\n|Velocity|velocity|m/s|0.5=2");
        addCase("phyphox, a period", "Time (s),Period (s),X (m/s^2),Magnetic field x (µT)\n0,2,3,4\n",
                "|Period|other|s|0=2\n|X|acceleration|m/s^2|0=3\n|Magnetic field x|other|µT|0=4");
        addCase("German symbols", "Zeit t in s;Weg s in cm;Höhe h\n0;1;2\n",
                "|Weg s|position|cm|0=1\n|Höhe h|position||0=2");
        addCase("t and s", "t;s\n0;1\n", "|s|position||0=1");
        addCase("another language", "Aeg (s),Kiirus (km/h)\n0,1\n", "|Kiirus|velocity|km/h|0=1");
        addCase("labelled runs", "Trial 1\nt,x\n0,1\n1,2\nTrial 2\n0,3\n1,4\n",
                "Trial 1|x|position||0=1 1=2\nTrial 2|x|position||0=3 1=4");
        addCase("the clock starts again", "t,x\n0,1\n1,2\n2,3\n0,4\n1,5\n2,6\n",
                "Run 1|x|position||0=1 1=2 2=3\nRun 2|x|position||0=4 1=5 2=6");
    }

    void programs() { layouts(); }

    void refusals_data() {
        addColumns();
        addCase("empty", " \n", "There is nothing in it");
        addCase("prose", "Dear class,\nbring a ruler.\n",
                "line 2: The text ends without a row of two numbers");
        addCase("only a header", "t,x\n", "line 1: The text ends");
        addCase("one column", "x\n1.5\n2.5\n", "line 3: The text ends");
        addCase("a workbook", "PK\x03\x04", "workbook");
        addCase("a project", "<?xml version='1.0'?>", "own document");
        addCase("no time", "x (m),F (N)\n1,2\n", "line 2: No column holds the time");
        addCase("only times", "t (s),time (ms)\n1,1000\n", "no measurements");
        addCase("a slip of the finger", "t,x\n0,1\n1,2o\n2,3\n",
                "line 3: “2o” in the column “x” is not a number");
        addCase("a slip in the time", "t,x\n0,1\nl.5,2\n2,3\n",
                "line 3: “l.5,2” stands among the measurements");
        addCase("a slip in the first time", "t,x\nabout 0,1\n1,2\n2,3\n", "line 2: “about 0,1” stands among");
        addCase("commas twice over", "t,x\n0,5,1,2\n1,0,2,4\n",
                "line 2: This row has more numbers than line 1 has headings");
        addCase("thousands or not", "t;x\n1;950\n2;1,250\n",
                "line 3: “1,250” may be a decimal or a number of thousands");
        addCase("marks of both kinds", "t\tx\n0.5\t1,5\n1.5\t1,250\n2.5\t3\n",
                "line 3: The table has both decimal points and decimal commas");
        addCase("a gap among spaces", "t x y\n0 1 2\n1 3\n", "line 3: Cells in this row: 2");
        addCase("units that change", "t,x\n0,90 cm\n1,1.2 m\n", "line 3: “1.2 m” is in another unit");
        addCase("a unit against the heading", "t,x (m)\n0,1\n1,90 cm\n", "line 3: This cell is in cm");
    }

    void refusals() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QString said = summaryOf(text);
        QVERIFY2(said.startsWith("data: ") && said.contains(expected), qPrintable(said));
    }

    void hintsSettleWhatIsAmbiguous() {
        QCOMPARE(summaryOf("t;x\n1;950\n2;1,250\n", {{}, u','}), "|x|position||1=950 2=1.25");
        QCOMPARE(summaryOf("t;x\n1;950\n2;1,250\n", {{}, u'.'}), "|x|position||1=950 2=1250");
        QCOMPARE(summaryOf("t,x\n0,1\n1,2o\n2,3\n", {{}, {}, true}), "|x|position||0=1 2=3");
    }

    void whatIsLeftOutIsNamed() {
        QStringList notes;
        summaryOf("My drop\n\nt,x,who\n0,1,me\n,7,you\n1,2o,me\n2,3,me\nMean,2\n", {{}, {}, true}, &notes);
        for (const char* words : {"Line 1: “My drop”", "“who” holds text", "Line 5: A value has no time",
                                  "Line 6: “2o”", "Line 8: “Mean,2”"}) {
            QVERIFY2(notes.filter(QString::fromUtf8(words)).size() == 1, qPrintable(notes.join(u'\n')));
        }
    }

    void everyWayOfSavingGivesTheSameNumbers() {
        QRandomGenerator random(9);
        for (int round = 0; round < 150; ++round) {
            const QChar separator = QStringLiteral(",;\t").at(random.bounded(3));
            const bool commas = random.bounded(2) == 0;
            const QString quote = (commas && separator == u',') || random.bounded(3) == 0 ? "\"" : "";
            const QString end = QStringList{"\n", "\r\n", "\r"}.at(random.bounded(3));
            const char format = "gef"[random.bounded(3)];
            const auto cell = [&](double value) {
                return QString::number(value, format, 8).replace(u'.', commas ? u',' : u'.');
            };
            const auto row = [&](const QString& one, const QString& other) {
                return quote + one + quote + separator + quote + other + quote + end;
            };
            QString text = (random.bounded(2) == 0 ? "Versuch 3, Gruppe 2" + end + end : QString()) +
                           row("Zeit (s)", "Höhe (m)");
            app::Series expected{{}, "Höhe", app::DataKind::Position, "m", "s", {}, {}};
            for (int i = 0; i < 6; ++i) {
                expected.times.push_back(i * 0.25);
                expected.values.push_back(random.bounded(-99'999, 99'999) / 8.0);
                text += row(cell(expected.times.back()), cell(expected.values.back()));
            }
            const auto encoding = std::array{QStringConverter::Utf8, QStringConverter::Utf16LE,
                                             QStringConverter::Utf16BE, QStringConverter::Latin1}
                                      .at(random.bounded(4));
            const QByteArray bytes =
                QStringEncoder(encoding, random.bounded(2) == 0 ? QStringConverter::Flag::WriteBom
                                                                : QStringConverter::Flag::Default)(text);
            QVERIFY2(app::seriesOf(app::readTable(bytes, "data")) == std::vector{expected}, qPrintable(text));
        }
    }

    void unitsBecomeSi() {
        using app::DataKind;
        const auto inSi = [](DataKind kind, const char* unit) {
            return app::inSiUnits({{}, "a", kind, QString::fromUtf8(unit), "ms", {500}, {1}});
        };
        QCOMPARE(inSi(DataKind::Position, "cm").times[0], 0.5);
        QCOMPARE(inSi(DataKind::Position, "in").values[0], 0.0254);
        QCOMPARE(inSi(DataKind::Velocity, "km/h").values[0], 1 / 3.6);
        QCOMPARE(inSi(DataKind::Velocity, "m s⁻¹").values[0], 1.0);
        QCOMPARE(inSi(DataKind::Acceleration, "ft/s^2").values[0], 0.3048);
        QCOMPARE(inSi(DataKind::Acceleration, "g").values[0], 9.80665);
        QVERIFY_THROWS_EXCEPTION(app::InputError, inSi(DataKind::Position, ""));
        QVERIFY_THROWS_EXCEPTION(app::InputError, inSi(DataKind::Position, "m/s"));
        for (const DataKind kind : {DataKind::Position, DataKind::Velocity, DataKind::Acceleration}) {
            for (const QString& unit : app::commonUnits(kind)) {
                for (const QString& time : app::commonUnits(DataKind::Time)) {
                    QVERIFY(app::inSiUnits({{}, "a", kind, unit, time, {1}, {1}}).values[0] > 0);
                }
            }
        }
    }

    void whatIsPastALimitIsRefused() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(app::maxTableBytes + 1));
        QVERIFY_THROWS_EXCEPTION(app::InputError, app::readTableBytes(file.fileName()));
        QVERIFY(summaryOf("t,x\n" + QByteArray("1,2\n").repeated(app::maxTableRows + 2000))
                    .contains("too many rows"));
        QVERIFY(summaryOf(QByteArray("1,").repeated(app::maxTableColumns + 1)).contains("too large"));
    }

    void theCommandPrintsEveryValueAndKeepsNamesText() {
        QTemporaryFile file;
        QVERIFY(file.open() &&
                file.write("Clock;=A1, too (cm)\n0,1;2\n0,30000000000000004;\n0,5;1e-7\n") > 0 &&
                file.flush());
        QString printed;
        QString said;
        QTextStream out(&printed);
        QTextStream errors(&said);
        app::Console console{out, errors};
        QCOMPARE(app::runCommand({"import", file.fileName()}, console), app::BadInput);
        QVERIFY(printed.isEmpty() && said.contains("No column holds the time"));
        QCOMPARE(app::runCommand({"import", file.fileName(), "--time", "clock"}, console), app::Success);
        QCOMPARE(printed, "run,name,kind,unit,t,value\n,\"'=A1, too\",position,cm,0.1,2\n,\"'=A1, "
                          "too\",position,cm,0.5,1e-07\n");
    }
};

WINDFALL_SUITE(TableTest)

} // namespace windfall::tests

#include "TableTest.moc"

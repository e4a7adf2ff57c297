#include "app/cli/Commands.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace windfall::tests {

class RunCommandTest : public QObject {
    Q_OBJECT

    struct Result {
        int status = 0;
        QString out;
        QString errors;
    };

    static Result run(const QByteArray& content, const QStringList& options) {
        const QTemporaryDir folder;
        QFile file(folder.filePath(QStringLiteral("ma scène.windfall")));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) < 0) {
            qFatal("The scene cannot be written.");
        }
        file.close();
        Result result;
        QTextStream out(&result.out);
        QTextStream errors(&result.errors);
        app::Console console{out, errors};
        result.status = app::runCommand(QStringList{"run", file.fileName()} + options, console);
        return result;
    }

    const QByteArray m_scene = R"({
  "format": 1,
  "world": {"gravity": 0},
  "bodies": [{"id": "cart", "shape": "box", "width": 1, "height": 0.5, "mass": 2, "vx": 4}],
  "links": [],
  "forces": [{"id": "push", "body": "cart", "fy": "0 * t"}],
  "impulses": [{"body": "cart", "jx": -4, "time": 0.5}]
})";
    const QStringList m_options{"--for", "0.625", "--every", "0.25", "--columns", "cart.x,cart.vx"};
    const QString m_table = "t,cart.x,cart.vx\n0,0,4\n0.25,1,4\n0.5,2,2\n0.625,2.25,2\n";

    [[nodiscard]] QByteArray edited(const char* from, const QByteArray& to) const {
        return QByteArray(m_scene).replace(from, to);
    }

    /// To twelve digits, which leaves out rounding error.
    static QString tidied(const QString& table) {
        QStringList lines = table.split(u'\n');
        for (qsizetype line = 1; line + 1 < lines.size(); ++line) {
            QStringList cells = lines[line].split(u',');
            for (QString& cell : cells) {
                cell = QString::number(cell.toDouble(), 'g', 12);
            }
            lines[line] = cells.join(u',');
        }
        return lines.join(u'\n');
    }

private slots:
    void printsMultiplesAndTheEndInAnyLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        const Result result = run(m_scene, m_options);
        QLocale::setDefault(QLocale::c());
        QCOMPARE(tidied(result.out), m_table);
        QCOMPARE(result.errors, QString());
    }

    void softBodiesHaveStandardColumnsToo() {
        const QByteArray scene =
            edited("\"links\": []", "\"soft_bodies\": [{\"id\": \"jelly\", \"shape\": \"box\", \"y\": 9}]");
        QVERIFY(
            run(scene, {"--for", "0.01"}).out.contains(",cart.vy,jelly.x,jelly.y,jelly.vx,jelly.vy,world."));
    }

    void hasStandardColumnsAndPrintsTheEndOnce() {
        const QStringList lines =
            run(m_scene, {"--for", "0.0700000000001"}).out.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.first(), "t,cart.x,cart.y,cart.vx,cart.vy,world.kinetic,world.potential,world.thermal,"
                                "world.energy,world.work");
        QCOMPARE(lines.size(), 1 + 8);
    }

    void setsAndStops() {
        const Result result = run(m_scene, {"--for", "9", "--every", "9", "--set", "cart.vx = 8", "--until",
                                            "cart.x > 7", "--columns", "cart.vx"});
        QCOMPARE(tidied(result.out), "t,cart.vx\n0,8\n1,6\n");
    }

    void saysWhenItIsApproximate() {
        QVERIFY(
            run(m_scene, {"--for", "1", "--set", "world.integrator=euler"}).errors.startsWith("approximate"));
    }

    void anUntidyFileGivesTheCleanResult_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("CRLF") << edited("\n", "\r\n");
        QTest::newRow("UTF-8 with a mark") << "\xEF\xBB\xBF" + m_scene;
        QStringEncoder utf16(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16(QString::fromUtf8(m_scene)));
        QTest::newRow("Windows-1252") << edited(R"("mass")", "\"label\": \"Wagen f\xFCr 5 \x80\", \"mass\"");
        QTest::newRow("number in quotes") << edited(R"("mass": 2)", R"("mass": " 2 ")");
        QTest::newRow("capitals") << edited(R"("shape": "box")", R"("Shape": "BOX")");
    }

    void anUntidyFileGivesTheCleanResult() {
        QFETCH(QByteArray, content);
        QCOMPARE(tidied(run(content, m_options).out), m_table);
    }

    void badInputIsNamed_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("words");
        const auto file = [](const char* words, const QByteArray& content) {
            QTest::newRow(words) << content << QStringList() << words;
        };
        file("empty", "");
        file("line 4", edited(R"("mass": 2,)", R"("mass": 2)"));
        file("Did you mean “height”?", edited("height", "hieght"));
        file("twice", edited(R"("vx": 4)", R"("vx": 4, "vx": 5)"));
        file("cart.mass: -2 is too small", edited(R"("mass": 2)", R"("mass": -2)"));
        file("cart.vx: 4e+200 is too large", edited(R"("vx": 4)", R"("vx": 4e200)"));
        file("cart.vx: “fast” is neither", edited(R"("vx": 4)", R"("vx": "fast")"));
        file("cart.width: This is missing", edited(R"("width": 1,)", ""));
        file("Write decimals with a point", edited("0.5, \"mass", "\"0,5\", \"mass"));
        file("Did you mean “box”?", edited("box", "boxx"));
        file("“cart” is used twice", edited("push", "cart"));
        file("“my push” cannot be an id", edited("push", "my push"));
        file("Did you mean “cart”?", edited("[],", R"([{"type": "rope", "a": "kart", "b": [0, 1]}],)"));
        file("push.fy: A formula cannot assign", edited("0 * t", "t = 1"));
        file("push.fy: The formula gives no finite number", edited("0 * t", "sqrt(0.3 - t)"));
        file("newer", edited(R"("format": 1)", R"("format": 2)"));
        file("nest", edited("[],", QByteArray(5000, '[') + QByteArray(5000, ']') + ','));
        file("large", m_scene + QByteArray(33'000'000, ' '));
        file("crosses", edited(R"("box", "width": 1, "height": 0.5)",
                               R"("polygon", "points": [[0, 0], [1, 1], [1, 0], [0, 1]])"));

        const auto options = [&](const char* words, const QStringList& list) {
            QTest::newRow(words) << m_scene << list << words;
        };
        options("Did you mean “cart.speed”?", {"--columns", "cart.sped"});
        options("Did you mean “world.gravity”?", {"--set", "world.gravit=1"});
        options("NAME=VALUE", {"--set", "cart.mass"});
        options("is not a condition", {"--until", "cart.x"});
        options("must be more than 0", {"--every", "0"});
        options("The table would be too large", {"--every", "1e-12"});
    }

    void badInputIsNamed() {
        QFETCH(QByteArray, content);
        QFETCH(QStringList, options);
        QFETCH(QString, words);
        const Result result = run(content, QStringList{"--for", "1"} + options);
        QCOMPARE(result.status, app::BadInput);
        QCOMPARE(result.out, QString());
        QVERIFY2(result.errors.contains(words) && result.errors.contains("ma scène.windfall"),
                 qPrintable(result.errors));
    }
};

WINDFALL_SUITE(RunCommandTest)

} // namespace windfall::tests

#include "RunCommandTest.moc"

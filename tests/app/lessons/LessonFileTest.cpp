#include "app/lessons/LessonFile.h"

#include "app/classroom/LessonShelf.h"
#include "app/lessons/PreparedStep.h"
#include "app/lessons/SafeForm.h"
#include "app/lessons/SharedFile.h"
#include "tests/app/cli/Result.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace windfall::app;
using namespace windfall::tests;

namespace {

constexpr auto frozen = WINDFALL_SOURCE_DIR "/tests/formats/lesson-file-1.windfall-lesson";

QString formWith(const QString& inLayout, const QString& afterWidget = {}) {
    return "<ui version='4.0'><widget class='QWidget' name='all'><layout class='QVBoxLayout'>" + inLayout +
           "</layout></widget>" + afterWidget + "</ui>";
}

QString widget(const QString& type, const QString& inside = {}) {
    return "<item><widget class='" + type + "'>" + inside + "</widget></item>";
}

QString setting(const QString& name, const QString& value) {
    return "<property name='" + name + "'>" + value + "</property>";
}

} // namespace

class LessonFileTest : public QObject {
    Q_OBJECT

private slots:
    void opensFormatOneAndPlaysItThrough() {
        const Lesson lesson = readLessonFile(frozen);
        QCOMPARE(lesson.title, "A dropped ball");
        // From rest for two seconds, where g is 10 m/s².
        QVERIFY(qAbs(prepareStep(lesson, 1, {}).values.evaluate("late") - 20) < 1e-9);
        const Result result = run({"check", frozen});
        QCOMPARE(result.status, Success);
        QVERIFY2(result.out.startsWith("ok\tsample\tsteps: 4"), qPrintable(result.out));
        QCOMPARE(run({"check", changed("/lesson/steps/3/solution/world.gravity", "target")}).status,
                 CheckFailed);
    }

    void isTheSameLessonHoweverItIsSavedOrNamed() {
        const QString text = QString::fromUtf8(readBytes(frozen)).replace("\n", "\r\n");
        const QString path = m_folder.filePath("download (1).txt");
        writeFile(path, QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        QVERIFY(isLessonFile(path));
        QCOMPARE(readLessonFile(path).id, readLessonFile(frozen).id);
        QVERIFY(!isLessonFile(":/scenes/apple.windfall"));
    }

    void keepsItsProgressApart() {
        const Lesson copy = readLessonFile(changed("/lesson/id", "apple"));
        const Lesson first = readLessonFile(frozen);
        const Lesson second = readLessonFile(changed("/scenes/drop.windfall/world/gravity", 9));
        ProgressStore store = ProgressStore::inMemory(1);
        store.markDone(copy.id, "intro");
        store.markDone(first.id, "intro");
        QCOMPARE(copy.writtenId(), "apple");
        QVERIFY(store.lesson("apple").steps.empty());
        QCOMPARE(store.lesson(first.id).stepsDone(first), 1);
        QCOMPARE(store.lesson(second.id).stepsDone(second), 0);
    }

    void outlivesItsDownload() {
        const QString download = changed("/lesson/title", "Gone");
        ProgressStore store = ProgressStore::inMemory(1);
        store.markDone(LessonShelf(m_folder.filePath("shelf")).open(download)->id, "intro");
        store.markDone("other@../../lesson", "intro");
        QVERIFY(QFile::remove(download));
        LessonShelf later(m_folder.filePath("shelf"));
        const std::vector<Homework> homework = homeworkOf(store, {}, later);
        QCOMPARE(homework.size(), 1);
        QCOMPARE(homework[0].read().title, "Gone");
    }

    void namesNoOtherFile() {
        // It is a good scene, and lies beside the lesson file.
        const QString beside = m_folder.filePath("beside.windfall");
        writeFile(beside, readBytes(":/scenes/apple.windfall"));
        for (const QString& name : {beside, QString("beside.windfall"), QString(":/scenes/apple.windfall")}) {
            expectRefusal(changed("/lesson/scene", name.toStdString()), "no scene named");
            Json boards = bundleFolder(WINDFALL_SOURCE_DIR "/tests/app/lessons/boards");
            boards["lesson"]["steps"][3]["cases"][0]["scene"] = name.toStdString();
            QVERIFY(refusalOf([&] { lessonOf(boards); }).contains("no scene named"));
        }
        expectRefusal(changed("/scenes/drop.windfall", beside.toStdString()), "must be an object");
        expectRefusal(changed("/lesson/card", "../things/apple"), "An id is made of");
        expectRefusal(changed("/scenes/drop.windfall/stage/place", "../things/apple"), "no picture named");
        expectRefusal(changed("/scenes/drop.windfall/stage/bodies/ball/art", beside.toStdString()),
                      "no picture named");
        expectRefusal(changed("/lesson/steps/0/values/height", {{"formula", "system(1)"}}), "system");
    }

    void refusesWhatIsPastALimit() {
        expectRefusal(changed("/format", 2), "newer Windfall");
        expectRefusal(changed("/lesson/format", 2), "newer Windfall");
        expectRefusal(changed("/windfall", "hand-in"), "not a Windfall lesson file");
        expectRefusal(changed("/lesson/summary", std::string(mostLessonFileBytes, 'x')), "limit is 4 MB");
        expectRefusal(changed("/lesson/title", std::string(201, 'x')), "at most 200");
        expectRefusal(changed("/lesson/teacher", Json::parse(std::string(40, '[') + std::string(40, ']'))),
                      "nested too deeply");
        const QString deep = "$" + QString("sqrt(").repeated(700) + "2" + QString(")").repeated(700) + "$";
        expectRefusal(changed("/lesson/steps/0/text", deep.toStdString()), "steps.intro.text");
        Json scenes;
        for (int number = 0; number <= 50; ++number) {
            scenes[std::to_string(number)] = {{"format", 1}};
        }
        expectRefusal(changed("/scenes", scenes), "from 1 to 50 scenes");
    }

    void refusesAFormThatIsMoreThanControls_data() {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("cause");
        const auto label = [](const QString& name, const QString& value) {
            return formWith(widget("QLabel", setting(name, value)));
        };
        QTest::newRow("browser") << formWith(widget("QTextBrowser")) << "may not hold a “QTextBrowser”";
        QTest::newRow("promoted") << formWith(widget("Mine"),
                                              "<customwidgets><customwidget><class>Mine</class><extends>"
                                              "QTextBrowser</extends></customwidget></customwidgets>")
                                  << "may not hold a “Mine”";
        QTest::newRow("layout") << formWith("<item><layout class='QStackedLayout'/></item>")
                                << "QStackedLayout";
        QTest::newRow("style") << label("styleSheet", "<string>image: url(x.png)</string>") << "styleSheet";
        QTest::newRow("pixmap") << label("pixmap", "<pixmap>x.png</pixmap>") << "pixmap";
        QTest::newRow("pixmap as text") << label("text", "<pixmap>x.png</pixmap>") << "may not hold “pixmap”";
        QTest::newRow("icon") << label("text", "<iconset>x.png</iconset>") << "iconset";
        QTest::newRow("url") << label("text", "<url><string>x.html</string></url>") << "url";
        QTest::newRow("rich text") << label("textFormat", "<enum>Qt::RichText</enum>") << "textFormat";
        QTest::newRow("links") << label("openExternalLinks", "<bool>true</bool>") << "openExternalLinks";
        QTest::newRow("tool tip") << label("toolTip", "<string>&lt;img src='x.png'&gt;</string>")
                                  << "toolTip";
        QTest::newRow("resources") << formWith({}, "<resources><include location='x.qrc'/></resources>")
                                   << "include";
        QTest::newRow("signals") << formWith({}, "<connections><connection/></connections>") << "connection";
        QTest::newRow("script") << formWith(widget("QWidget", "<script source='x'/>")) << "script";
        QTest::newRow("entity") << "<!DOCTYPE ui [<!ENTITY x SYSTEM 'x.txt'>]>" +
                                       label("text", "<string>&x;</string>")
                                << "DOCTYPE";
        QTest::newRow("huge") << label("minimumSize", "<size><width>99999</width><height>1</height></size>")
                              << "99999";
        QTest::newRow("far row") << formWith("<item row='9999999' column='0'><spacer/></item>") << "9999999";
        QTest::newRow("long text") << label("text", "<string>" + QString(501, u'x') + "</string>")
                                   << "at most 500";
        QTest::newRow("many") << formWith(widget("QLabel").repeated(100)) << "at most 100 widgets";
        QTest::newRow("deep") << formWith(QString("<item><layout class='QVBoxLayout'>").repeated(20) +
                                          QString("</layout></item>").repeated(20))
                              << "nested too deeply";
        QTest::newRow("long") << formWith(QString(200'001, u' ')) << "characters";
        QTest::newRow("no form") << "<html/>" << "not a Qt Designer form";
        QTest::newRow("cut short") << "<ui><widget>" << "line 1";
    }

    void refusesAFormThatIsMoreThanControls() {
        const QFETCH(QString, form);
        const QFETCH(QString, cause);
        expectRefusal(changed("/controls", form.toStdString()), cause);
    }

    void aNameIsOneHarmlessFileName() {
        QCOMPARE(fileNameFor("../x", u".csv"), "x.csv");
        QCOMPARE(fileNameFor("C:\\a/b<c>|?*\n", u".csv"), "C a b c.csv");
        QCOMPARE(fileNameFor("--help", u".csv"), "help.csv");
        QCOMPARE(fileNameFor("..", u".csv"), "Windfall.csv");
        QCOMPARE(fileNameFor("NUL", u".csv"), "Windfall NUL.csv");
        QCOMPARE(fileNameFor("Zoë 李", u".csv"), "Zoë 李.csv");
        QVERIFY(fileNameFor(QString(500, u'李'), lessonFileSuffix).toUtf8().size() < 255);
    }

private:
    /// The path of a copy of the sample with one member set.
    [[nodiscard]] QString changed(const std::string& pointer, const Json& value) const {
        Json document = readJsonFile(frozen);
        document[Json::json_pointer(pointer)] = value;
        QString path = m_folder.filePath("changed.windfall-lesson");
        writeFile(path, QByteArray::fromStdString(document.dump()));
        return path;
    }

    static void expectRefusal(const QString& path, const QString& cause) {
        const QString refusal = refusalOf([&] { readLessonFile(path); });
        QVERIFY2(refusal.startsWith(path) && refusal.contains(cause), qPrintable(cause + " | " + refusal));
        QCOMPARE(run({"check", path}).status, BadInput);
    }

    QTemporaryDir m_folder;
};

WINDFALL_SUITE(LessonFileTest)
#include "LessonFileTest.moc"

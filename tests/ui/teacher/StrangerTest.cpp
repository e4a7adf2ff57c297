// A lesson file whose every text is HTML that names a picture.

#include "app/lessons/LessonFile.h"
#include "app/writer/JsonPath.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"
#include "tests/ui/teacher/KitUser.h"

#include <QLabel>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

constexpr auto tag = "<img src=x.png>";

void spoil(app::Json& json) {
    static const QStringList words{"title", "text", "question", "reply",      "label",
                                   "unit",  "most", "least",    "slope_unit", "otherwise"};
    for (const auto& member : json.items()) {
        app::Json& value = member.value();
        if (value.is_structured()) {
            spoil(value);
        } else if (value.is_string() && words.contains(QString::fromStdString(member.key()))) {
            value = tag + value.get<std::string>();
        }
    }
}

app::Json spoiltLesson(const QString& name) {
    app::Json document = app::bundleFolder(WINDFALL_SOURCE_DIR "/tests/app/lessons/" + name);
    spoil(document);
    document["lesson"]["teacher"]["aim"] = tag;
    const QString text = "<string>" + QString(tag).toHtmlEscaped();
    document["controls"] =
        app::textAt(document, {"controls"})
            .replace("<string>", text)
            .replace("</layout>", "<item><widget class='QLabel' name='caption'><property name='text'>" +
                                      text + "</string></property></widget></item></layout>")
            .toStdString();
    return document;
}

} // namespace

class StrangerTest : public QObject {
    Q_OBJECT

private slots:
    void itsTextStaysText() {
        for (const char* name : {"sample", "boards"}) {
            KitUser pupil;
            const app::Json document = spoiltLesson(name);
            const QString path = pupil.file("stranger.windfall-lesson");
            writeFile(path, QByteArray::fromStdString(document.dump()));
            pupil.window().openScene(path);
            pupil.settle();
            pupil.click("notes");
            QCOMPARE(pupil.takenForHtml(tag), QStringList());
            pupil.click("notes");
            int captions = 0;
            for (std::size_t step = 0; step < document["lesson"]["steps"].size(); ++step) {
                QVERIFY(pupil.text("title").startsWith(tag));
                QCOMPARE(pupil.takenForHtml("<img"), QStringList());
                captions += pupil.find<QLabel>("caption") != nullptr && pupil.text("caption") == tag ? 1 : 0;
                pupil.press(Qt::Key_PageDown);
            }
            QVERIFY(captions > 0);
            pupil.click("home");
            pupil.click("write");
            pupil.clickAndPick("edit-file", path);
            for (int row = 0; row <= std::ssize(document["lesson"]["steps"]); ++row) {
                pupil.goToRow(row);
                QCOMPARE(pupil.takenForHtml("<img"), QStringList());
            }
            QCOMPARE(QDir(pupil.file({})).entryList(QDir::Files), QStringList{"stranger.windfall-lesson"});
        }
    }

    void aBadFileIsNamedAndAGoodOneCanBeComeBackTo() {
        KitUser pupil;
        const QString path = pupil.file("lesson.windfall-lesson");
        writeFile(path, "{");
        pupil.window().openScene(path);
        QVERIFY(pupil.text("notice").contains("lesson.windfall-lesson: line 1"));
        writeFile(path, app::readBytes(WINDFALL_SOURCE_DIR "/tests/formats/lesson-file-1.windfall-lesson"));
        pupil.window().showScene(path);
        pupil.settle();
        pupil.click("primary");
        QVERIFY(QFile::remove(path));
        pupil.relaunch();
        pupil.click("hand-in");
        QVERIFY(pupil.get("save").isEnabled());
        pupil.click("save");
        QCOMPARE(pupil.text("outcome"), "Type your name first.");
        pupil.click("home");
        pupil.choose("lesson-files", {"A dropped ball (1 of 4 steps done)"});
        QCOMPARE(pupil.text("title"), "Guess");
    }
};

WINDFALL_SUITE(StrangerTest)
#include "StrangerTest.moc"

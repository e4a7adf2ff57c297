#include "tests/support/Suite.h"
#include "tests/ui/User.h"

#include <QAbstractButton>
#include <QTest>

using windfall::tests::User;

namespace {

void open(User& user, const QString& lesson, const QString& title) {
    user.openLesson(lesson);
    while (user.text("title") != title) {
        user.press(Qt::Key_PageDown);
    }
}

QString textAfter(User& user, const std::function<void()>& change) {
    const QString before = user.text("text");
    change();
    user.waitUntil([&] { return user.text("text") != before; });
    return user.text("text").simplified();
}

} // namespace

class LiveNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void aFormulaFollowsTheSliders() {
        User user;
        open(user, "second-law", "Newton’s second law");
        // 1.2 N on 1.5 kg.
        const QString text = textAfter(user, [&] { user.set("pull", "1.2"); });
        QVERIFY2(text.contains("1.2 N") && text.contains("= 0.8 m/s²") && !text.contains("first settings"),
                 qPrintable(text));
    }

    void theEarthsFormulaIsNotGivenTheMoonsNumbers() {
        User user;
        user.openLesson("mass");
        while (!user.text("text").contains("On Earth, then on the Moon")) {
            user.press(Qt::Key_PageDown);
        }
        const QList<QAbstractButton*> places = user.get("place").findChildren<QAbstractButton*>();
        const QString text =
            textAfter(user, [&] { (*std::ranges::find(places, "Moon", &QAbstractButton::text))->click(); });
        QVERIFY2(text.contains("9.81") && text.contains("first settings (Place: Earth)"), qPrintable(text));
    }

    void aSentenceKeepsItsNumbersAndSaysWhatTheyAreFor() {
        User user;
        open(user, "normal-force", "How can a floor push?");
        const QString original = user.text("text").simplified();
        const auto choose = [&](int index) {
            QTest::mouseClick(user.window().findChildren<QWidget*>("choice").at(index), Qt::LeftButton);
        };
        QCOMPARE(textAfter(user, [&] { choose(1); }),
                 original + " These numbers are for the first settings (Surface: Mattress).");
        QCOMPARE(textAfter(user, [&] { choose(0); }), original);
    }
};

WINDFALL_SUITE(LiveNumbersTest)
#include "LiveNumbersTest.moc"

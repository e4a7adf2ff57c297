#include "app/lessons/Review.h"
#include "tests/support/Suite.h"
#include "tests/ui/Inspection.h"
#include "tests/ui/User.h"
#include "ui/lessons/RichLabel.h"

#include <QPushButton>
#include <QTest>

using namespace windfall;
using tests::faultsIn;
using tests::overlapIn;
using tests::User;

namespace {

/// The faults on show, or nothing. With WINDFALL_SCREENSHOTS set to a folder, it saves a picture there.
QString inspect(User& user, const QString& place) {
    if (const QString folder = qEnvironmentVariable("WINDFALL_SCREENSHOTS"); !folder.isEmpty()) {
        user.window().grab().save(folder + '/' + place + ".png");
    }
    const QString fault = user.find("problem") != nullptr
                              ? user.text("problem")
                              : overlapIn(user.picture()) + faultsIn(user.window()).join("; ");
    return fault.isEmpty() ? fault : place + ": " + fault;
}

/// Looks at the step as it opens and where its run ends. The smallest window is the most crowded, so there it
/// also looks in the middle of the run and at each hint.
QStringList inspectStep(User& user, const QString& place, qsizetype hints) {
    const bool smallest = user.window().width() == 1024;
    QStringList faults{inspect(user, place)};
    if (user.find("timeline") != nullptr) {
        for (const double part : smallest ? QList{1.0, 0.6} : QList{1.0}) {
            user.slide("timeline", part * user.experiment().span());
            faults << inspect(user, place + QStringLiteral("-at-%1").arg(part));
        }
    }
    for (qsizetype hint = 1; smallest && hint <= hints && user.find("hintButton") != nullptr; ++hint) {
        user.click("hintButton");
        for (const QString& fault : faultsIn(user.window())) {
            faults << QStringLiteral("%1, hint %2: %3").arg(place).arg(hint).arg(fault);
        }
    }
    faults.removeAll(QString());
    return faults;
}

/// The unit's lessons, and a review that has all of their questions. It relaunches the window.
std::vector<app::Lesson> everythingToOpen(User& user, const app::CourseUnit& unit) {
    // A name takes room in the header.
    app::Profiles profiles(user.progressFile());
    std::ignore = profiles.add("A pupil with a very long name");
    std::vector<app::PickedQuestion> questions;
    for (const app::Lesson& lesson : unit.lessons) {
        for (const app::ReviewQuestion& question : lesson.review) {
            questions.push_back({lesson.id, question.step.id, question.misconceptions});
        }
    }
    profiles.current().startReview(unit.reviewId(), questions);
    user.relaunch();
    user.settle();
    std::vector<app::Lesson> all = unit.lessons;
    all.push_back(app::makeReview(unit, questions));
    return all;
}

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void everyPlaygroundFits() {
        for (const QSize size : {QSize(1024, 768), QSize(1366, 768)}) {
            User user(size);
            for (const app::Playground& playground : app::readPlaygrounds()) {
                user.click("playground " + playground.id);
                user.slide("timeline", 0.3 * user.experiment().span());
                const QString place = QStringLiteral("%1-playground-%2").arg(size.width()).arg(playground.id);
                QCOMPARE(inspect(user, place), QString());
                QCOMPARE(user.window().size(), size);
                user.press(Qt::Key_Escape);
            }
        }
    }

    void everyStepFits_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("unitId");
        for (const app::CourseUnit& unit : m_course.units) {
            for (const int width : {1024, 1366}) {
                QTest::addRow("%s-%d", qPrintable(unit.id), width) << QSize(width, 768) << unit.id;
            }
        }
    }

    void everyStepFits() {
        QFETCH(QSize, size);
        QFETCH(QString, unitId);
        User user(size);
        const std::vector<app::Lesson> lessons =
            everythingToOpen(user, *std::ranges::find(m_course.units, unitId, &app::CourseUnit::id));
        QStringList faults = faultsIn(user.window());
        for (const app::Lesson& lesson : lessons) {
            user.openLesson(lesson.id);
            for (const app::Step& step : lesson.steps) {
                const QString place =
                    QStringLiteral("%1-%2-%3").arg(size.width()).arg(lesson.id, step.id).replace('/', '-');
                QCOMPARE(user.text("title"), step.title);
                faults << inspectStep(user, place, step.hints.size());
                if (user.window().size() != size) {
                    faults << place + ": the window grew";
                    user.window().resize(size);
                }
                user.press(Qt::Key_PageDown);
            }
            faults << faultsIn(user.window());
        }
        for (const QString& fault : std::as_const(faults)) {
            qWarning().noquote() << fault;
        }
        QCOMPARE(faults.size(), 0);
    }

    void theInspectionFindsWhatIsClipped() {
        const QString words = "Words that need more room than they are given";
        const auto faultWith = [](QWidget* widget, const QRect& place) {
            QWidget window;
            window.resize(600, 200);
            widget->setParent(&window);
            widget->setGeometry(place);
            window.show();
            return faultsIn(window).join(' ').section(':', 0, 0);
        };
        const auto rich = [&] {
            auto* label = new ui::RichLabel;
            label->setRichText(app::parseMarkup(words + "\n> frac(a; b)", {}));
            return label;
        };
        QCOMPARE(faultWith(new QLabel(words), {0, 0, 500, 30}), "");
        QCOMPARE(faultWith(new QLabel(words), {0, 0, 100, 30}), "clipped");
        QCOMPARE(faultWith(new QLabel(words), {0, 0, 500, 6}), "clipped");
        QCOMPARE(faultWith(new QLabel(words), {0, 190, 500, 30}), "sticks out");
        QCOMPARE(faultWith(new QPushButton(words), {0, 0, 100, 30}), "clipped");
        QCOMPARE(faultWith(new QPushButton, {0, 0, 100, 30}), "nameless");
        QCOMPARE(faultWith(rich(), {0, 0, 500, 100}), "");
        QCOMPARE(faultWith(rich(), {0, 0, 500, 50}), "clipped");
    }

private:
    app::Course m_course = app::readCourse();
};

WINDFALL_SUITE(LookTest)
#include "LookTest.moc"

// Every kind of screen in each language, with long words, from right to left, and with the largest text.
// With WINDFALL_SCREENSHOTS set to a folder, it saves a picture of each there.

#include "tests/support/Suite.h"
#include "tests/ui/Inspection.h"
#include "tests/ui/languages/OwnSettings.h"
#include "tests/ui/languages/Tour.h"
#include "tests/ui/present/Teacher.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/shell/ScreenView.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

/// All that the window says in plain words, to the eye or to a screen reader. Formulas are left out.
QStringList wordsOn(const Tour& tour, const QWidget& window) {
    QStringList words;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->inherits("QRadioButton")) {
            continue;
        }
        // A name of several lines is a step's whole text, with its formulas.
        if (!widget->inherits("windfall::ui::RichLabel") && !widget->accessibleName().contains(u'\n')) {
            words << widget->accessibleName() << widget->toolTip()
                  << widget->property("placeholderText").toString();
            // A field holds what the user wrote.
            words << (widget->inherits("QLineEdit") ? QString() : widget->property("text").toString());
        }
    }
    return tour.find<ui::StageView>() != nullptr ? words + tour.stageText() : words;
}

/// The pseudo-language leaves no plain vowel in a word, and no decimal point in a number.
QStringList untranslatedIn(const QStringList& texts) {
    // Tags, a unit, the names of keys, which are Qt's to translate, and the names of the tour's own files.
    static const QRegularExpression exempt(R"(<[^>]*>|Windfall|\brad\b|(Ctrl|Alt)\+\S+|moon\S*|\S+-\w{6}$)");
    static const QRegularExpression english(R"([A-Za-z][aeiou][a-z]|\d\.\d)");
    QStringList found;
    for (const QString& text : texts) {
        if (QString(text).remove(exempt).contains(english)) {
            found << "not translated: " + text.left(100);
        }
    }
    return found;
}

QStringList mirroredIn(const QWidget& window) {
    QStringList found;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        for (const char* kind :
             {"StageView", "Plot", "Bars", "Track", "Transport", "GraphPad", "ForceCanvas", "TrialPlot"}) {
            if (widget->inherits(QByteArray("windfall::ui::") + kind) && widget->isRightToLeft()) {
                found << QString("mirrored: ") + kind;
            }
        }
    }
    return found;
}

} // namespace

class EveryScreenTest : public QObject {
    Q_OBJECT

private slots:
    void fits_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("percent");
        for (const char* language : {"pseudo-rtl", "de", "es"}) {
            QTest::newRow(language) << language << 1024 << 100;
        }
        QTest::newRow("de-200") << "de" << 1366 << 200;
        if (qEnvironmentVariableIsSet("WINDFALL_WHOLE_COURSE")) {
            QTest::newRow("pseudo") << "pseudo" << 1024 << 100;
            QTest::newRow("en-200") << "en" << 1366 << 200;
            QTest::newRow("en-150") << "en" << 1366 << 150;
        }
    }

    void fits() {
        QFETCH(QString, language);
        QFETCH(int, width);
        QFETCH(int, percent);
        const OwnSettings settings;
        Tour tour({width, 768});
        tour.window().switchLanguage(language);
        tour.settle();
        while (ui::textSize() < percent) {
            tour.press(Qt::Key_Plus, Qt::ControlModifier);
        }
        const QSize size = tour.window().size();
        QCOMPARE(size, QSize(width, 768) * 100.0 / percent);
        QCOMPARE(tour.window().isRightToLeft(), language == "pseudo-rtl");

        QStringList seen;
        tour.go([&](const QString& place) {
            savePicture(tour, place);
            QStringList faults = faultsIn(tour.window()) + mirroredIn(tour.window());
            if (tour.find<ui::StageView>() != nullptr && !overlapIn(tour.picture()).isEmpty()) {
                faults << "overlaps: " + overlapIn(tour.picture());
            }
            if (language.startsWith("pseudo")) {
                faults << untranslatedIn(wordsOn(tour, tour.window()));
            }
            for (const QString& fault : std::as_const(faults)) {
                if ((percent <= 100 || !isMetByScrolling(tour, fault)) && !seen.contains(fault)) {
                    qWarning().noquote() << place << fault;
                    seen << fault;
                }
            }
        });
        QCOMPARE(tour.window().size(), size);
        QCOMPARE(seen.size(), 0);
    }

    void presentingFits_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"pseudo-rtl", "de", "es"}) {
            QTest::newRow(language) << language;
        }
    }

    void presentingFits() {
        QFETCH(QString, language);
        const OwnSettings settings;
        Teacher teacher({1024, 768});
        teacher.user().window().switchLanguage(language);
        teacher.user().openLesson("second-law");
        teacher.present();
        QStringList faults;
        for (int step = 0; step < 9; ++step) {
            teacher.settle();
            savePicture(teacher.user(), QString("present-%1").arg(step));
            faults << faultsIn(teacher.view()) << mirroredIn(teacher.view());
            teacher.user().get<ui::LessonScreen>().goToStep(step + 1);
        }
        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults)) {
            qWarning().noquote() << fault;
        }
        QCOMPARE(faults.size(), 0);
    }

    void theStageAndTheGraphsLookTheSameFromRightToLeft() {
        const OwnSettings settings;
        const auto picturesIn = [](const char* language) {
            User user;
            user.window().switchLanguage(language);
            user.settle();
            user.click("playground " + app::readPlaygrounds().front().id);
            user.slide("timeline", 0.3 * user.experiment().span());
            user.window().setFocus();
            QList<QImage> pictures;
            for (QWidget* widget : user.window().findChildren<QWidget*>()) {
                if (widget->isVisible() &&
                    (widget->inherits("windfall::ui::Plot") || widget->inherits("windfall::ui::Legend") ||
                     widget->inherits("windfall::ui::StageView"))) {
                    pictures << widget->grab().toImage();
                }
            }
            return pictures;
        };
        const QList<QImage> plain = picturesIn("pseudo");
        QVERIFY(plain.size() >= 3);
        QCOMPARE(picturesIn("pseudo-rtl"), plain);
    }

    void theSearchForEnglishCanFail() {
        QCOMPARE(untranslatedIn({"Nééxt 2,5 m/s"}).size(), 0);
        QCOMPARE(untranslatedIn({"Next", "2.5 m/s"}).size(), 2);
    }

private:
    /// Whether the fault is only that the screen is larger than the window, and all of it can be scrolled to.
    static bool isMetByScrolling(const Tour& tour, const QString& fault) {
        const auto& view = tour.get<ui::ScreenView>();
        const QSize reach = view.viewport()->size() +
                            QSize(view.horizontalScrollBar()->maximum(), view.verticalScrollBar()->maximum());
        const QString screen = view.widget()->metaObject()->className();
        // Only the sandbox, the writer and the preview of an import, which have many columns, may scroll
        // sideways too.
        const bool mayBeWide = screen.endsWith("SandboxScreen") || screen.endsWith("WriterScreen") ||
                               screen.endsWith("StarterScreen");
        return reach == view.widget()->size() &&
               (fault.startsWith("scrolls") || (mayBeWide && fault.startsWith("sticks out: " + screen)));
    }

    static void savePicture(const User& user, const QString& place) {
        if (const QString folder = qEnvironmentVariable("WINDFALL_SCREENSHOTS"); !folder.isEmpty()) {
            user.get<ui::ScreenView>().widget()->grab().save(
                QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), place));
        }
    }
};

WINDFALL_SUITE(EveryScreenTest)
#include "EveryScreenTest.moc"

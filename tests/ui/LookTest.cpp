#include "tests/support/Suite.h"
#include "tests/ui/User.h"

#include <QLabel>
#include <QTest>

using namespace windfall;
using tests::User;

namespace {

/// WCAG 2's contrast ratio.
double contrast(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

/// The first widget that is clipped or has no accessible name, or nothing.
QString faultIn(const QWidget& window) {
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        const QString name = QStringLiteral("%1 %2 %3")
                                 .arg(widget->metaObject()->className(), widget->objectName(),
                                      widget->property("text").toString());
        if (widget->x() < 0 || widget->geometry().right() >= widget->parentWidget()->width()) {
            return "sticks out: " + name;
        }
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool hasWords = !widget->property("text").toString().isEmpty();
        if (label != nullptr && label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                                  : hasWords && widget->inherits("QAbstractButton") &&
                                                        widget->sizeHint().width() > widget->width()) {
            return "clipped: " + name;
        }
        if (widget->focusPolicy() != Qt::NoFocus && widget->focusProxy() == nullptr && !hasWords &&
            widget->accessibleName().isEmpty()) {
            return "nameless: " + name;
        }
    }
    return {};
}

QString overlapIn(const ui::Picture& picture) {
    const std::vector<ui::Labels::Label>& labels = picture.labels.labels();
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto covers = [&](const ui::Labels::Label& other) {
            return &other != &labels[i] && other.box.intersects(labels[i].box);
        };
        if (!picture.camera.viewport().contains(labels[i].box) || std::ranges::any_of(labels, covers)) {
            return labels[i].text;
        }
    }
    return {};
}

/// The first fault on show, or nothing. With WINDFALL_SCREENSHOTS set to a folder, it saves a picture there.
QString inspect(User& user, const QString& place) {
    if (const QString folder = qEnvironmentVariable("WINDFALL_SCREENSHOTS"); !folder.isEmpty()) {
        user.window().grab().save(folder + '/' + place + ".png");
    }
    const QString fault = user.find("problem") != nullptr
                              ? user.text("problem")
                              : overlapIn(user.picture()) + faultIn(user.window());
    return fault.isEmpty() ? fault : place + ": " + fault;
}

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void textHasEnoughContrastInEveryTheme() {
        using ui::Ink;
        for (const auto mode :
             {ui::Theme::Mode::Light, ui::Theme::Mode::Dark, ui::Theme::Mode::HighContrast}) {
            const ui::Theme theme(mode);
            for (const QString& role : app::colourRoleNames()) {
                QVERIFY2(contrast(theme.colour(app::colourRoleNamed(role)), theme.colour(Ink::Surface)) >=
                             4.5,
                         qPrintable(role));
            }
            for (const auto& [ink, paper] : {std::pair{Ink::Text, Ink::Window},
                                             {Ink::Muted, Ink::Window},
                                             {Ink::Accent, Ink::AccentSoft},
                                             {Ink::OnAccent, Ink::Accent},
                                             {Ink::Good, Ink::GoodSoft},
                                             {Ink::Warning, Ink::WarningSoft}}) {
                QVERIFY(contrast(theme.colour(ink), theme.colour(paper)) >= 4.5);
            }
        }
    }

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
        QTest::newRow("1024x768") << QSize(1024, 768);
        QTest::newRow("1366x768") << QSize(1366, 768);
        QTest::newRow("1920x1080") << QSize(1920, 1080);
    }

    void everyStepFits() {
        QFETCH(QSize, size);
        const app::Course course = app::readCourse();
        User user(size);
        QCOMPARE(faultIn(user.window()), QString());
        for (const app::Lesson* lesson : course.lessons()) {
            user.openLesson(lesson->id);
            for (std::size_t i = 0; i < lesson->steps.size(); ++i) {
                const QString place = QStringLiteral("%1-%2-%3").arg(size.width()).arg(lesson->id).arg(i + 1);
                QCOMPARE(user.text("title"), lesson->steps[i].title);
                for (const double part : {0.0, 1.0, 0.6}) {
                    if (user.find("timeline") != nullptr) {
                        user.slide("timeline", part * user.experiment().span());
                    }
                    QVERIFY2(overlapIn(user.picture()).isEmpty(),
                             qPrintable(place + ' ' + overlapIn(user.picture())));
                }
                QCOMPARE(inspect(user, place), QString());
                QCOMPARE(user.window().size(), size);
                user.press(Qt::Key_PageDown);
            }
        }
    }
};

WINDFALL_SUITE(LookTest)
#include "LookTest.moc"

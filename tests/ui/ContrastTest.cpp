// WCAG 2's level AA: 4.5 for text, and 3 for the ring that shows the focus. What is switched off is exempt.

#include "tests/support/Suite.h"
#include "ui/controls/Widgets.h"
#include "ui/stage/Labels.h"

#include <QApplication>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QTest>

#include <cmath>

using namespace windfall;
using ui::Ink;
using ui::Theme;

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

/// Every colour that words are written in: the window's, and those of the quantities.
std::vector<QColor> inksOf(const Theme& theme) {
    std::vector<QColor> inks{theme.colour(Ink::Text), theme.colour(Ink::Muted), theme.colour(Ink::Accent),
                             theme.colour(Ink::Good), theme.colour(Ink::Warning)};
    for (const QString& role : app::colourRoleNames()) {
        inks.push_back(theme.colour(app::colourRoleNamed(role)));
    }
    return inks;
}

/// All that lies behind words. Coloured ones stand in notes, chosen options and formulas too.
std::vector<QColor> papersOf(const Theme& theme) {
    return {theme.colour(Ink::Window), theme.colour(Ink::Surface), theme.colour(Ink::AccentSoft),
            theme.colour(Ink::GoodSoft), theme.colour(Ink::WarningSoft)};
}

QString tooFaint(const std::vector<QColor>& inks, const std::vector<QColor>& papers, double least = 4.5) {
    QStringList pairs;
    for (const QColor& ink : inks) {
        for (const QColor& paper : papers) {
            if (contrast(ink, paper) < least) {
                pairs << QString("%1 on %2: %3")
                             .arg(ink.name(), paper.name())
                             .arg(contrast(ink, paper), 0, 'f', 2);
            }
        }
    }
    return pairs.join("; ");
}

} // namespace

class ContrastTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("mode");
        QTest::newRow("dark") << static_cast<int>(Theme::Mode::Dark);
        QTest::newRow("high contrast") << static_cast<int>(Theme::Mode::HighContrast);
        QTest::newRow("light") << static_cast<int>(Theme::Mode::Light);
    }

    void init() {
        QFETCH_GLOBAL(int, mode);
        Theme(static_cast<Theme::Mode>(mode)).apply();
    }

    void theMeasureHasItsKnownValues() {
        QVERIFY(std::abs(contrast(Qt::black, Qt::white) - 21) < 1e-4);
        // The lightest grey that passes on white, and the next.
        QVERIFY(tooFaint({QColor(0x767676)}, {Qt::white}).isEmpty());
        QVERIFY(!tooFaint({QColor(0x777777)}, {Qt::white}).isEmpty());
    }

    void everyInkCanBeReadOnEveryPaper() {
        const Theme theme = Theme::current();
        QCOMPARE(tooFaint(inksOf(theme), papersOf(theme)), "");
        QCOMPARE(tooFaint({theme.colour(Ink::OnAccent)}, {theme.colour(Ink::Accent)}), "");
    }

    void theStyleSheetUsesNoOtherPairs() {
        const QRegularExpression rule(R"(([^{}]*)\{([^}]*)\})");
        const QRegularExpression ink(R"((?:^|[ ;]|selection-)color: (#\w+))");
        const QRegularExpression paper(R"(background(?:-color)?: (#\w+))");
        int checked = 0;
        for (const QRegularExpressionMatch& each : rule.globalMatch(qApp->styleSheet())) {
            const QColor words(ink.match(each.captured(2)).captured(1));
            const QColor own(paper.match(each.captured(2)).captured(1));
            if (words.isValid() && !each.captured(1).contains(":disabled")) {
                QCOMPARE(tooFaint({words}, own.isValid() ? std::vector{own} : papersOf(Theme::current())),
                         "");
                ++checked;
            }
        }
        QVERIFY(checked > 15);
    }

    void placeholdersAndSelectionsCanBeRead() {
        QLineEdit field;
        field.ensurePolished();
        const QPalette& palette = field.palette();
        QImage pixel(1, 1, QImage::Format_RGB32);
        pixel.fill(Theme::current().colour(Ink::Surface));
        // A placeholder's colour may be translucent.
        QPainter(&pixel).fillRect(pixel.rect(), palette.color(QPalette::PlaceholderText));
        QCOMPARE(tooFaint({pixel.pixelColor(0, 0)}, {Theme::current().colour(Ink::Surface)}), "");
        QCOMPARE(tooFaint({palette.color(QPalette::HighlightedText)}, {palette.color(QPalette::Highlight)}),
                 "");
    }

    void labelsOnTheStageCanBeReadOverAnything() {
        for (const QColor& behind : {QColor(Qt::black), QColor(Qt::white)}) {
            QImage stage(200, 100, QImage::Format_RGB32);
            stage.fill(behind);
            ui::Labels labels(stage.rect());
            labels.add({"Weight", Qt::red, {100, 70}});
            labels.place();
            QPainter painter(&stage);
            labels.paint(painter, Theme::current());
            const QRect box = labels.labels().front().box.toRect();
            QCOMPARE(tooFaint(inksOf(Theme::current()), {stage.pixelColor(box.left() + 2, box.center().y())}),
                     "");
        }
    }

    void theFocusRingStandsOut() {
        for (const char* look : {"", "primary", "chip"}) {
            QWidget window;
            QPushButton* button = ui::makeButton("", "Next", look);
            button->setParent(&window);
            window.show();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            button->setFocus(Qt::TabFocusReason);
            const QColor ring = button->grab().toImage().pixelColor(button->width() / 2, 1);
            QCOMPARE(tooFaint({ring}, papersOf(Theme::current()), 3), "");
        }
    }
};

WINDFALL_SUITE(ContrastTest)
#include "ContrastTest.moc"

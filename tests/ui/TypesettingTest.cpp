#include "tests/support/Suite.h"
#include "ui/lessons/FormulaLayout.h"
#include "ui/theme/Theme.h"

#include <QFontMetricsF>
#include <QTest>

using namespace windfall;
using ui::FormulaBox;

namespace {

FormulaBox set(const QString& formula, double room = 1000) {
    const app::Fillings values{{"v", "12.5\u00a0m/s"}, {"t", "2.25\u00a0s"}};
    return ui::layOutFormula(app::parseMarkup("> " + formula, values).front().spans, ui::fontOf(16), room);
}

FormulaBox::Text textOf(const FormulaBox& box, const QString& text) {
    return box.texts.at(std::ranges::find(box.texts, text, &FormulaBox::Text::text) - box.texts.begin());
}

QRectF inkOf(const FormulaBox::Text& text) {
    return QFontMetricsF(text.font).tightBoundingRect(text.text).translated(text.at);
}

} // namespace

class TypesettingTest : public QObject {
    Q_OBJECT

private slots:
    void stacksAFractionAboutItsBar() {
        const FormulaBox box = set("a = frac(g; time)");
        const QRectF bar = box.strokes.at(0).path.boundingRect();
        const QRectF top = inkOf(textOf(box, "g"));
        const QRectF bottom = inkOf(textOf(box, "time"));
        QVERIFY(top.bottom() < bar.y() && bar.y() < bottom.top());
        QVERIFY(bar.left() < bottom.left() && bottom.right() < bar.right());
        QVERIFY(std::abs(top.center().x() - bar.center().x()) < 2);
        QVERIFY(std::abs(inkOf(textOf(box, "=")).center().y() - bar.y()) < 1.5);
        QVERIFY(textOf(box, "g").font.italic() && !textOf(box, "time").font.italic());
    }

    void aRootCoversAllThatIsUnderIt() {
        const FormulaBox box = set("sqrt(frac(h^2; g))");
        for (const FormulaBox::Text& text : box.texts) {
            QVERIFY2(box.strokes.back().path.boundingRect().adjusted(0, 0, 0, 3).contains(inkOf(text)),
                     qPrintable(text.text));
        }
    }

    void raisesAndLowersScripts() {
        const FormulaBox box = set("v_0^2");
        QVERIFY(textOf(box, "2").at.y() < -4 && textOf(box, "0").at.y() > 2);
        QCOMPARE(textOf(box, "2").at.x(), textOf(box, "0").at.x());
        QVERIFY(textOf(box, "2").font.pixelSize() < textOf(box, "v").font.pixelSize());
    }

    void breaksBeforeEqualsSigns() {
        const QString formula = "a = frac({v} − {v}; {t}) = {v} ÷ {t} + {v}";
        QCOMPARE(textOf(set(formula), "+").at.y(), 0.0);
        const FormulaBox narrow = set(formula, 232);
        const auto secondLine = std::ranges::find(narrow.texts, textOf(narrow, "+").at.y(),
                                                  [](const FormulaBox::Text& text) { return text.at.y(); });
        QVERIFY(secondLine->at.y() > 0);
        QCOMPARE(secondLine->text, "=");
    }

    void neverOverflowsOrOverprints() {
        for (const char* formula :
             {"acceleration = frac(change in the velocity of the apple; time that the change takes)",
              "v = sqrt({v}^2 + {v}^2 + {v}^2 + {v}^2) = ({v} + {v} + {v} + {v}) × {t}",
              "T = 2π sqrt(frac({v} × {v} × {v} × {v}; {t} + {t})) = {t}"}) {
            for (int room = 180; room < 420; room += 7) {
                const FormulaBox box = set(formula, room);
                QVERIFY2(box.width <= room, qPrintable(QString("%1 in %2").arg(formula).arg(room)));
                for (const FormulaBox::Text& text : box.texts) {
                    const auto touches = [&](const FormulaBox::Text& other) {
                        return inkOf(other).intersects(inkOf(text).adjusted(1, 1, -1, -1));
                    };
                    QVERIFY2(std::ranges::count_if(box.texts, touches) <= 1, formula);
                }
            }
        }
    }
};

WINDFALL_SUITE(TypesettingTest)
#include "TypesettingTest.moc"

#include "app/editor/Graphs.h"
#include "app/editor/Handles.h"
#include "app/editor/Moves.h"
#include "app/editor/Picking.h"
#include "app/editor/Structure.h"
#include "app/stage/Catalogue.h"
#include "tests/app/editor/Bench.h"
#include "tests/support/Suite.h"
#include "ui/editor/Tool.h"
#include "ui/editor/Toolbox.h"

#include <QRandomGenerator>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;
using physics::Vec2;

namespace {

/// Uses every tool and every kind of edit at random, sensibly or not.
class Monkey {
public:
    Monkey(ui::Document& document, quint32 seed) : m_document(document), m_random(seed) {}

    void act() {
        if (m_random.bounded(2) == 0) {
            const ui::ToolInfo& tool = m_random.bounded(3) == 0 ? m_tools.front() : oneOf(m_tools);
            use(*tool.make(m_document), tool.id == u"pour");
        } else {
            m_document.edit(
                {}, [this](app::Draft& draft, const app::Layout& layout) { return edit(draft, layout); });
        }
    }

private:
    template <typename List>
    const typename List::value_type& oneOf(const List& list) {
        return *(list.begin() + m_random.bounded(static_cast<int>(list.size())));
    }

    /// Mostly on a handle or a body.
    Vec2 somewhere() {
        const app::Layout& layout = m_document.layout();
        const app::Ids& selection = m_document.selection();
        const auto handles =
            selection.empty() ? std::vector<app::Handle>() : app::handlesOf(layout, selection.front(), {});
        const int choice = m_random.bounded(4);
        if (choice == 0 && !handles.empty()) {
            return oneOf(handles).point;
        }
        if (choice < 3 && !layout.frame().bodies.empty()) {
            return oneOf(layout.frame().bodies).position;
        }
        return {m_random.bounded(8.0), m_random.bounded(4.0)};
    }

    void use(ui::Tool& tool, bool keepsSmall) {
        for (int stroke = 0; stroke < 4; ++stroke) {
            ui::Pointer pointer{somewhere(), {0.012, m_random.bounded(6) > 0}};
            const int moves = keepsSmall ? 1 : m_random.bounded(3);
            tool.hover(pointer);
            tool.press(pointer);
            for (int move = 0; move < moves; ++move) {
                pointer.point = keepsSmall ? pointer.point + Vec2{0.3, 0.3} : somewhere();
                tool.drag(pointer);
            }
            if (m_random.bounded(15) == 0 || tool.release(pointer, moves > 0) || !m_document.isInGesture()) {
                break;
            }
            if (stroke == 2) {
                tool.press(pointer);
                tool.release(pointer, false);
                break;
            }
        }
        tool.cancel();
    }

    app::Made edit(app::Draft& draft, const app::Layout& layout) {
        static const QStringList texts{"0.5",    "2",   "0",      "-1",   "",        "1e99",
                                       "2 * pi", "x y", "(1; 2)", "ball", "renamed", "ice"};
        const app::Id id = oneOf(layout.draft().elements())->id;
        const physics::Property& field = *oneOf(app::fieldsOf(layout, {id}));
        const auto readings = app::quantitiesOf(app::toQString(id), layout.scene(), layout.stage(), {});
        switch (m_random.bounded(8)) {
        case 0:
            draft = app::without(layout, {id});
            break;
        case 1:
            return {app::insert(draft, app::excerpt(layout, {id, oneOf(layout.draft().elements())->id}))};
        case 2:
            app::turn(draft, layout, {id}, 15);
            break;
        case 3:
            if (app::canBeSlider(*draft.at(id).kind, field)) {
                app::makeSlider(draft, layout, {id}, field);
            }
            break;
        case 4:
            if (!readings.empty()) {
                app::addGraph(draft, app::graphOf(oneOf(readings), draft.label(id)));
            }
            break;
        default:
            return {app::typeIntoField(draft, layout, {id}, field, oneOf(texts))};
        }
        return {};
    }

    ui::Document& m_document;
    QRandomGenerator m_random;
    std::vector<ui::ToolInfo> m_tools = ui::allTools();
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepIsUndoneAndSavedExactly_data() {
        QTest::addColumn<quint32>("seed");
        QTest::addColumn<QString>("start");
        const QStringList starts{"", ":/scenes/ramp.windfall", "", ":/scenes/pendulum.windfall"};
        const int seeds = std::max(8, qEnvironmentVariableIntValue("WINDFALL_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            QTest::addRow("seed %d", seed) << static_cast<quint32>(seed) << starts[seed % starts.size()];
        }
    }

    void everyStepIsUndoneAndSavedExactly() {
        QFETCH(quint32, seed);
        QFETCH(QString, start);
        ui::Document document(start.isEmpty() ? app::emptyDraft() : app::readDraftFile(start));
        QUndoStack& history = document.history();
        Monkey monkey(document, seed);
        std::vector<std::string> files{app::textOf(document.draft())};
        for (int action = 0; action < 80; ++action) {
            monkey.act();
            const std::string file = app::textOf(document.draft());
            if (history.index() == std::ssize(files)) {
                files.push_back(file);
                QCOMPARE(app::textOf(draftOf(QByteArray::fromStdString(file))), file);
            }
            // An action is one step, or else has changed nothing.
            QCOMPARE(history.index() + 1, std::ssize(files));
            QCOMPARE(file, files.back());
        }
        QVERIFY(files.size() > 25);
        for (auto file = files.rbegin() + 1; file != files.rend(); ++file) {
            history.undo();
            QCOMPARE(app::textOf(document.draft()), *file);
        }
        QVERIFY(history.isClean());
        history.setIndex(history.count());
        QCOMPARE(app::textOf(document.draft()), files.back());
    }
};

WINDFALL_SUITE(RandomEditsTest)
#include "RandomEditsTest.moc"

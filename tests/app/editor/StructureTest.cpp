#include "app/editor/Structure.h"

#include "app/editor/Copy.h"
#include "app/editor/Picking.h"
#include "app/files/InputError.h"
#include "tests/app/editor/Bench.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

const char* const tangle = R"json({"format": 1,
  "parameters": [{"id": "e", "value": 2}, {"id": "k", "value": 30}],
  "bodies": [{"id": "floor", "shape": "plane"},
             {"id": "a", "label": "a", "shape": "circle", "radius": 0.1, "y": "1e0 * e", "mass": "e"},
             {"id": "b", "shape": "circle", "radius": 0.1, "x": 1, "y": "e + 0.5"}],
  "contacts": [{"a": "a", "b": "floor", "restitution": 0.5}],
  "links": [{"id": "coil", "type": "spring", "a": "a", "b": "b", "stiffness": "k"}],
  "forces": [{"id": "pull", "body": "b", "fx": "-a.x * abs(a.vx)"}],
  "changes": [{"time": 1, "set": "a.mass", "to": 3}],
  "stage": {"Follow": ["a", "b"], "bodies": {"a": {"Art": "ball"}}, "forces": {"b.normal.a": {"hidden": true}},
            "props": [{"art": "flag", "on": "a", "height": 1}],
            "graphs": [{"id": "a", "title": "a", "curves": [{"colour": "first", "value": "a.x"},
                                                           {"colour": "second", "value": "b.x * e"}]},
                       {"id": "own", "title": "Own", "curves": [{"colour": "first", "value": "coil.tension"}]}]}})json";

/// It must also pass the reader's checks.
app::Json saved(const app::Draft& draft) {
    return app::Json::parse(app::textOf(draftOf(QByteArray::fromStdString(app::textOf(draft)))));
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void aRenameFollowsEveryReference() {
        Bench bench{draftOf(tangle)};
        const double before = bench.runTo(1.5).read("b.x");
        bench.type("a", "id", "moon");
        bench.type("e", "id", "size");
        QCOMPARE(bench.runTo(1.5).read("b.x"), before);
        app::Json file = saved(bench.draft);
        QVERIFY(file["bodies"][1]["y"] == "1e0 * size" && file["bodies"][1]["label"] == "a");
        QVERIFY(file["forces"][0]["fx"] == "-moon.x * abs(moon.vx)");
        QVERIFY(file["stage"]["forces"].contains("b.normal.moon") && file["stage"]["graphs"][0]["id"] == "a");
        QVERIFY_THROWS_EXCEPTION(app::InputError, bench.type("b", "id", "moon"));
        QVERIFY_THROWS_EXCEPTION(physics::Error, bench.type("b", "id", "2b"));
    }

    void aDeletionTakesWhatDependsOnIt() {
        const app::Json expected = app::Json::parse(R"({"format": 1, "parameters": [{"id": "e", "value": 2}],
            "bodies": [{"id": "floor", "shape": "plane"},
                       {"id": "b", "shape": "circle", "radius": 0.1, "x": 1, "y": "e + 0.5"}],
            "stage": {"follow": ["b"],
                      "graphs": [{"id": "a", "title": "a", "curves": [{"colour": "second", "value": "b.x * e"}]}]}})");
        QCOMPARE(saved(app::without(app::Layout(draftOf(tangle)), {"a"})).dump(), expected.dump());
    }

    void aDeletedSliderLeavesItsValue() {
        app::Json file = saved(app::without(app::Layout(draftOf(tangle)), {"e"}));
        QVERIFY(file["bodies"][1]["mass"] == 2 && file["bodies"][2]["y"] == "(2) + 0.5");
        QVERIFY(file["stage"]["graphs"][0]["curves"][1]["value"] == "b.x * (2)");
    }

    void aCopyHasLinksAndSlidersOfItsOwn() {
        app::Draft draft = draftOf(tangle);
        app::insert(draft, app::excerpt(app::Layout(draft), {"a", "b"}));
        app::Json file = saved(draft);
        QCOMPARE(file["links"][1].dump(),
                 R"({"id":"coil2","type":"spring","a":"a2","b":"b2","stiffness":"k2"})");
        QVERIFY(file["forces"][1]["fx"] == "-a2.x * abs(a2.vx)" &&
                file["stage"]["bodies"]["a2"]["art"] == "ball");
        QCOMPARE(file["contacts"].size(), 1U);

        file = saved(app::excerpt(app::Layout(draftOf(tangle)), {"b"}));
        QVERIFY(file["bodies"].size() == 1 && file["parameters"].size() == 1 && !file.contains("links"));
    }

    void aSliderComesAndGoesWithoutChangingTheValue() {
        Bench bench{draftOf(tangle)};
        bench.type("b", "mass", "250 kg");
        const std::string before = app::textOf(bench.draft);
        app::makeSlider(bench.draft, bench.layout(), {"b"}, bench.field("b", "mass"));
        QCOMPARE(bench.layout().number("b", "mass"), 250);
        QCOMPARE(app::textOf(app::without(bench.layout(), {"b_mass"})), before);
        bench.type("b", "mass", "900");
        QCOMPARE(bench.layout().number("b_mass", "value"), 900);
        QVERIFY_THROWS_EXCEPTION(app::InputError, bench.type("b", "mass", "-1"));
    }

    void aLessonsControlsBecomeSliders() {
        const app::Layout copy(
            app::copyToEdit(draftOf(tangle).sceneFile(),
                            {{"k", 45}, {"b.mass", 4}, {"b.rotates", 0}, {"b.x", 7}, {"2 * t", 1}}));
        QCOMPARE(copy.number("coil", "stiffness"), 45);
        QCOMPARE(copy.number("b_mass", "value"), 4);
        QCOMPARE(copy.number("b", "x"), 1);
        QVERIFY(saved(copy.draft())["bodies"][2]["rotates"] == false);
    }

    void anythingCanBeDeletedFromEveryShippedScene() {
        int deleted = 0;
        for (QDirIterator scenes(":/", {"*.windfall"}, QDir::Files, QDirIterator::Subdirectories);
             scenes.hasNext();) {
            const app::Layout layout{app::Draft(app::readSceneFile(scenes.next()))};
            for (const app::Draft::Entry& element : layout.draft().elements().mid(1, 12)) {
                QVERIFY(draftOf(QByteArray::fromStdString(app::textOf(app::without(layout, {element->id}))))
                            .find(element->id) == nullptr);
                ++deleted;
            }
        }
        QVERIFY(deleted > 200);
    }
};

WINDFALL_SUITE(StructureTest)
#include "StructureTest.moc"

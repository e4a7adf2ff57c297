#include "app/editor/ReadyThings.h"

#include "app/editor/Drawing.h"

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(ReadyThings)
};

} // namespace

std::vector<ReadyThing> readyThings() {
    return {
        {"cart", Words::tr("Cart"), ":/art/things/trolley.svg",
         Words::tr("A cart that runs without friction.")},
        {"car", Words::tr("Car"), ":/art/things/car-red.svg", Words::tr("A car with motors in its wheels.")},
        {"cannon", Words::tr("Cannon"), ":/art/things/cannon.svg",
         Words::tr("A cannon that fires at the start, and recoils.")},
        {"apple", Words::tr("Apple"), ":/art/things/apple.svg", Words::tr("An apple of 100 g.")},
        {"weight", Words::tr("Weight"), ":/art/things/weight.svg",
         Words::tr("A weight to hang on a rope or a spring.")},
        {"pendulum", Words::tr("Swing"), ":/icons/tools/pendulum.svg", Words::tr("A pendulum, 2 m long.")},
        {"tank", Words::tr("Tank"), ":/icons/tools/tank.svg", Words::tr("A tank to pour balls into.")},
    };
}

Maker thingMaker(const QString& id) {
    return [id](Draft& draft, const Gesture& gesture) {
        const Draft thing(readSceneFile(QStringLiteral(":/scenes/things/%1.windfall").arg(id)));
        return placeClip(draft, thing, gesture.to(), gesture.snap);
    };
}

} // namespace windfall::app

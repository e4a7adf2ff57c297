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
        {"ragdoll", Words::tr("Ragdoll"), ":/icons/tools/ragdoll.svg",
         Words::tr("A floppy figure to drop and throw.")},
        {"jelly", Words::tr("Jelly"), ":/icons/tools/jelly.svg", Words::tr("A box that wobbles.")},
        {"cloth", Words::tr("Cloth"), ":/icons/tools/cloth.svg",
         Words::tr("A curtain on hooks, to blow, cut and tear.")},
        {"tank", Words::tr("Tank"), ":/icons/tools/tank.svg", Words::tr("A tank to pour balls into.")},
        {"hammock", Words::tr("Hammock"), ":/icons/tools/hammock.svg",
         Words::tr("It catches light things, and heavy ones tear it.")},
        {"chain", Words::tr("Chain"), ":/icons/tools/chain.svg",
         Words::tr("A chain that hangs between two pins.")},
        {"soft-ball", Words::tr("Soft ball"), ":/icons/tools/soft-ball.svg",
         Words::tr("A rubber ball that squashes.")},
        {"soft-triangle", Words::tr("Soft triangle"), ":/icons/tools/soft-triangle.svg",
         Words::tr("A rubber triangle that bends.")},
        {"pendulum", Words::tr("Pendulum"), ":/icons/tools/pendulum.svg", Words::tr("A pendulum, 2 m long.")},
    };
}

Maker thingMaker(const QString& id) {
    return [id](Draft& draft, const Gesture& gesture) {
        const Draft thing(readSceneFile(QStringLiteral(":/scenes/things/%1.windfall").arg(id)));
        return placeClip(draft, thing, gesture.to(), gesture.snap);
    };
}

} // namespace windfall::app

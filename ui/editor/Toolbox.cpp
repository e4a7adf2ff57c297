#include "ui/editor/Toolbox.h"

#include "app/editor/Drawing.h"
#include "app/editor/Joining.h"
#include "app/editor/Pushes.h"
#include "app/editor/ReadyThings.h"
#include "ui/editor/ClickTool.h"
#include "ui/editor/DragTool.h"
#include "ui/editor/SelectTool.h"

namespace windfall::ui {
namespace {

using Group = ToolInfo::Group;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Toolbox)
};

QString pictureOf(const QString& id) {
    return QStringLiteral(":/icons/tools/%1.svg").arg(id);
}

ToolInfo byDrag(const QString& id, Group group, Qt::Key key, const app::Maker& maker, const QString& name,
                const QString& hint) {
    return {id, group, name, pictureOf(id), hint, key, [=](Document& document) {
                return std::make_unique<DragTool>(document, Words::tr("add: %1").arg(name), maker);
            }};
}

ToolInfo byClicks(const QString& id, Group group, Qt::Key key, const app::Maker& maker, std::size_t count,
                  const QString& name, const QStringList& hints) {
    return {id, group, name, pictureOf(id), hints.first(), key, [=](Document& document) {
                return std::make_unique<ClickTool>(document, Words::tr("add: %1").arg(name), maker, count,
                                                   hints.mid(1));
            }};
}

} // namespace

std::vector<ToolInfo> allTools() {
    using enum Group;
    const QString otherEnd = Words::tr("Now the other end: on a body, or anywhere to fix it there.");
    std::vector<ToolInfo> tools{
        {"select", Select, Words::tr("Select"), pictureOf("select"),
         Words::tr(
             "Click a thing to select it, and drag to move it. The wheel zooms, and the right button pans."),
         Qt::Key_V, [](Document& document) { return std::make_unique<SelectTool>(document); }},
        byDrag("ball", Draw, Qt::Key_B, app::drawBall, Words::tr("Ball"),
               Words::tr("Click to put down a ball, or drag from its centre to choose its size.")),
        byDrag("box", Draw, Qt::Key_X, app::drawBox, Words::tr("Box"),
               Words::tr(
                   "Click to put down a box, or drag from corner to corner. It sits on what is under it.")),
        byDrag("ramp", Draw, Qt::Key_R, app::drawRamp, Words::tr("Ramp"),
               Words::tr("Drag along the slope, from its foot to its top. A click makes a 30° ramp.")),
        byDrag("wall", Draw, Qt::Key_W, app::drawWall, Words::tr("Wall"),
               Words::tr(
                   "Drag from end to end for a wall, a shelf or a ceiling. A click makes an upright one.")),
        byClicks("polygon", Draw, Qt::Key_P, app::drawPolygon, 0, Words::tr("Shape"),
                 {Words::tr("Click each corner of a shape of your own."),
                  Words::tr("Click the next corner. To finish, click the first or the last one again.")}),
        byClicks("track", Draw, Qt::Key_T, app::drawTrack, 0, Words::tr("Track"),
                 {Words::tr("Click points for a smooth track to run through."),
                  Words::tr("Click the next point. To finish, click the last one again.")}),
        byDrag("pour", Draw, Qt::Key_O, app::pourBalls, Words::tr("Pour"),
               Words::tr("Click to pour in a thousand balls, or drag out a space to fill with them.")),
        byClicks("spring", Join, Qt::Key_S, app::linkMaker("spring"), 2, Words::tr("Spring"),
                 {Words::tr("Drag a spring from a body to another body, or to a fixed point."), otherEnd}),
        byClicks("rod", Join, Qt::Key_D, app::linkMaker("rod"), 2, Words::tr("Rod"),
                 {Words::tr("Drag a stiff rod from a body to another body, or to a fixed point."), otherEnd}),
        byClicks("rope", Join, Qt::Key_E, app::linkMaker("rope"), 2, Words::tr("Rope"),
                 {Words::tr("Drag a rope from a body to another body, or to a fixed point."), otherEnd}),
        byClicks("pulley", Join, Qt::Key_U, app::joinByPulley, 3, Words::tr("Pulley"),
                 {Words::tr("Click a body, then where the pulley goes, then the other body."),
                  Words::tr("Now click where the pulley goes."), Words::tr("Now click the other body.")}),
        byDrag("pin", Join, Qt::Key_I, app::joinByPin, Words::tr("Pin"),
               Words::tr(
                   "Click a body to pin it to what is behind it, or drag it onto another body to pin them.")),
        byDrag("force", Push, Qt::Key_F, app::addForce, Words::tr("Force"),
               Words::tr("Drag an arrow out of a body, for a force that keeps pushing.")),
        byDrag("impulse", Push, Qt::Key_K, app::addImpulse, Words::tr("Kick"),
               Words::tr("Drag an arrow out of a body, for an impulse: one sharp kick.")),
        byDrag("wind", Push, Qt::Key_Y, app::blowWind, Words::tr("Wind"),
               Words::tr("Drag anywhere, the way that the wind blows. This also fills the world with air.")),
    };
    for (const app::ReadyThing& thing : app::readyThings()) {
        tools.push_back(byDrag(thing.id, Things, Qt::Key_unknown, app::thingMaker(thing.id), thing.name,
                               Words::tr("%1 Click where it goes.").arg(thing.about)));
        tools.back().picture = thing.picture;
    }
    return tools;
}

} // namespace windfall::ui

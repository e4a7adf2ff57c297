#include "app/stage/StageSpec.h"

#include <algorithm>

namespace windfall::app {
namespace {

template <typename Spec>
const Spec* withId(const std::vector<Spec>& specs, const QString& id) {
    const auto found = std::ranges::find(specs, id, &Spec::id);
    return found == specs.end() ? nullptr : &*found;
}

} // namespace

const QStringList& arrowKindNames() {
    static const QStringList names{"velocity", "acceleration", "forces", "net"};
    return names;
}

const QStringList& softToolNames() {
    static const QStringList names{"grab", "swish", "cut", "pin"};
    return names;
}

const QStringList& softViewNames() {
    static const QStringList names{"vertices", "constraints", "tension"};
    return names;
}

const BodySpec* StageSpec::body(const QString& id) const {
    return withId(bodies, id);
}

const GraphSpec* StageSpec::graph(const QString& id) const {
    return withId(graphs, id);
}

const ReadoutSpec* StageSpec::readout(const QString& id) const {
    return withId(readouts, id);
}

QStringList StageSpec::formulas() const {
    QStringList all;
    for (const PlaceSpec& place : places) {
        all << place.when;
    }
    for (const auto& entry : links) {
        all << entry.second.when;
    }
    for (const PropSpec& prop : props) {
        all << prop.x << prop.y << prop.when;
    }
    for (const ZoneSpec& zone : zones) {
        all << zone.from << zone.to << zone.when;
    }
    for (const ReadoutSpec& spec : readouts) {
        all << spec.value;
    }
    for (const ButtonSpec& button : soft.buttons) {
        all << button.add;
        for (const auto& setting : button.set) {
            all << setting.first;
        }
    }
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

} // namespace windfall::app

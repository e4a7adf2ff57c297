#include "physics/model/BoundFormula.h"

#include "physics/model/Error.h"

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <map>

namespace windfall::physics {
namespace {

using Source = BoundFormula::Input::Source;

boost::container::small_vector<double, 8> valuesOf(const BoundFormula& bound, const Instant& instant) {
    boost::container::small_vector<double, 8> values;
    for (const BoundFormula::Input& input : bound.inputs) {
        if (input.source == Source::Body) {
            values.push_back(input.read(instant.bodies[input.body]));
        } else {
            values.push_back(input.source == Source::Time ? instant.time : input.constant);
        }
    }
    return values;
}

void requireFinite(double value, const std::string& place, double time) {
    if (!std::isfinite(value)) {
        throw Error(place, {TRANSLATABLE("physics", "The formula gives no finite number at t = %1 s."),
                            {toShortText(time)}});
    }
}

} // namespace

BoundFormula::Reader BoundFormula::readerOf(std::string_view reading) {
    static const std::map<std::string_view, Reader> readers{
        {"x", [](const Motion& body) { return body.position.x; }},
        {"y", [](const Motion& body) { return body.position.y; }},
        {"angle", [](const Motion& body) { return body.angle / radiansPerDegree; }},
        {"vx", [](const Motion& body) { return body.velocity.x; }},
        {"vy", [](const Motion& body) { return body.velocity.y; }},
        {"speed", [](const Motion& body) { return length(body.velocity); }},
        {"omega", [](const Motion& body) { return body.omega; }},
    };
    const auto found = readers.find(reading);
    return found == readers.end() ? nullptr : found->second;
}

bool BoundFormula::uses(Source source) const {
    return std::ranges::find(inputs, source, &Input::source) != inputs.end();
}

double BoundFormula::evaluate(const Instant& instant) const {
    const auto values = valuesOf(*this, instant);
    const double result = formula.evaluate({values.data(), values.size()});
    requireFinite(result, place, instant.time);
    return result;
}

Jet BoundFormula::differentiate(double time) const {
    boost::container::small_vector<Jet, 8> values;
    for (const Input& input : inputs) {
        values.push_back(input.source == Source::Time ? Jet{time, 1} : Jet{input.constant});
    }
    const Jet result = formula.differentiate({values.data(), values.size()});
    requireFinite(result.value + result.rate + result.acceleration, place, time);
    return result;
}

void BoundFormula::appendSwitches(const Instant& instant, std::vector<double>& switches) const {
    const auto values = valuesOf(*this, instant);
    formula.appendSwitches({values.data(), values.size()}, switches);
}

} // namespace windfall::physics

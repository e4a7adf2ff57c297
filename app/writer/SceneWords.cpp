#include "app/writer/SceneWords.h"

#include "app/files/InputError.h"
#include "app/lessons/Language.h"
#include "app/stage/Catalogue.h"
#include "app/stage/StageReader.h"
#include "physics/run/Simulation.h"

#include <algorithm>

namespace windfall::app {
namespace {

constexpr std::size_t mostSubjects = 30; ///< a menu of more is no help

class Words {
    Q_DECLARE_TR_FUNCTIONS(SceneWords)
};

void addSetting(SceneWords& words, const physics::Simulation& start, const std::string& name,
                const QString& group) {
    const physics::Quantity quantity = start.quantity(name);
    const QString id = QString::fromStdString(name);
    const QString label = words.stage.labels.contains(id) ? words.stage.labels.at(id)
                                                          : translatePhysics(quantity.label.c_str());
    auto known =
        std::ranges::find(words.quantities, id, [](const NamedQuantity& each) { return each.pick.value; });
    NamedQuantity& named =
        known != words.quantities.end()
            ? *known
            : words.quantities.emplace_back(NamedQuantity{{id, label.isEmpty() ? id : label, group},
                                                          QString::fromStdString(quantity.unit)});
    named.isSetting = true;
    named.value = start.read(quantity);
    named.slider = quantity.slider;
}

/// The subjects that have readings, and then whatever else has settings, such as forces.
std::vector<Subject> allSubjects(const physics::Scene& scene, const StageSpec& stage) {
    std::vector<Subject> subjects = subjectsOf(scene, stage);
    if (subjects.size() > mostSubjects) {
        subjects.erase(subjects.begin() + mostSubjects - 1, subjects.end() - 1);
    }
    for (const physics::Element& element : scene.elements()) {
        const physics::Section section = element.kind->section;
        const QString id = QString::fromStdString(element.id);
        if ((section == physics::Section::Forces || section == physics::Section::Impulses) &&
            subjects.size() < 2 * mostSubjects) {
            subjects.push_back({id, stage.labels.contains(id) ? stage.labels.at(id) : id});
        }
    }
    // The brackets are those of an element that was given no id, which nothing can name.
    std::erase_if(subjects, [](const Subject& subject) { return subject.id.contains(u'['); });
    return subjects;
}

SceneWords readWords(const Json& json) {
    const SceneFile file = readScene(JsonNode(json, {}));
    const physics::Simulation start(file.scene);
    const std::vector<physics::Frame> frames{start.frame()};
    const std::vector<std::string> settings = file.scene.settingNames();
    SceneWords words{{{{"t", Words::tr("Time")}, "s"}}, readStage(file, translateLabel)};
    for (const std::string& name : settings) {
        if (name.find('.') == std::string::npos) {
            addSetting(words, start, name, {});
        }
    }
    QStringList groups;
    for (const Subject& subject : allSubjects(file.scene, words.stage)) {
        groups << unusedName(subject.label, groups, u' ');
        for (const ReadoutSpec& reading : quantitiesOf(subject.id, file.scene, words.stage, frames)) {
            words.quantities.push_back(
                {{reading.value, reading.label, groups.last()}, reading.unit, reading.colour});
        }
        const std::string prefix = subject.id.toStdString() + '.';
        for (const std::string& name : settings) {
            if (name.starts_with(prefix)) {
                addSetting(words, start, name, groups.last());
            }
        }
    }
    return words;
}

} // namespace

QString NamedQuantity::fullLabel() const {
    return pick.group.isEmpty() || pick.value.startsWith("world.")
               ? pick.label
               : Words::tr("%1: %2").arg(pick.group, pick.label);
}

const NamedQuantity* SceneWords::find(const QString& name) const {
    const auto found = std::ranges::find(quantities, name.trimmed(),
                                         [](const NamedQuantity& each) { return each.pick.value; });
    return found == quantities.end() ? nullptr : &*found;
}

QString SceneWords::labelOf(const QString& name) const {
    const NamedQuantity* quantity = find(name);
    return quantity != nullptr ? quantity->fullLabel() : name;
}

SceneWords wordsOfScene(const Json& scene) {
    try {
        return readWords(scene);
    } catch (const InputError&) {
        return {};
    } catch (const physics::Error&) {
        return {};
    }
}

} // namespace windfall::app

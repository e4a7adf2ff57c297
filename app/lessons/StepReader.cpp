#include "app/lessons/StepReader.h"

#include "app/lessons/Language.h"
#include "app/lessons/Task.h"

#include <array>

namespace windfall::app {
namespace {

constexpr qsizetype longestText = 5000; ///< characters

const QStringList& commonKeys() {
    static const QStringList keys{"id",     "kind",   "phase",    "title",    "text",      "claims",
                                  "scene",  "set",    "vary",     "for",      "until",     "values",
                                  "graphs", "arrows", "readouts", "controls", "seen_from", "playback",
                                  "speed",  "grab",   "show"};
    return keys;
}

const StepKind& readKind(const JsonNode& step) {
    QStringList names;
    QStringList keysOfAnyKind = commonKeys();
    for (const StepKind& kind : stepKinds()) {
        names << kind.name;
        keysOfAnyKind << kind.keys << kind.inheritsBy;
    }
    if (!step.find("kind") || !step.find("id")) {
        keysOfAnyKind.removeDuplicates();
        step.allowOnly(keysOfAnyKind);
    }
    return stepKinds()[step.at("kind").choice(names)];
}

} // namespace

QString noSuchScene(const Lesson& lesson, const QString& name) {
    return lesson.bundle ? StepReader::tr("The lesson has no scene named “%1”.").arg(name)
                         : StepReader::tr("The lesson’s folder has no file named “%1”.").arg(name);
}

const QStringList& phaseNames() {
    static const QStringList names{"question", "predict", "observe", "explore", "explain", "apply"};
    return names;
}

QString phaseLabel(const QString& phase) {
    static constexpr std::array labels{
        QT_TRANSLATE_NOOP("Phase", "Question"), QT_TRANSLATE_NOOP("Phase", "Predict"),
        QT_TRANSLATE_NOOP("Phase", "Observe"),  QT_TRANSLATE_NOOP("Phase", "Explore"),
        QT_TRANSLATE_NOOP("Phase", "Explain"),  QT_TRANSLATE_NOOP("Phase", "Apply")};
    return QCoreApplication::translate("Phase", labels.at(phaseNames().indexOf(phase)));
}

Step StepReader::read(const JsonNode& entry, const QString& standardScene) {
    const StepKind& kind = readKind(entry);
    Step step;
    step.id = readId(entry.at("id"));
    if (m_lesson.indexOf(step.id) >= 0) {
        entry.at("id").fail(tr("Another step has the id “%1”.").arg(step.id));
    }
    const JsonNode node = entry.named("steps." + step.id);
    node.allowOnly(commonKeys() + kind.keys + QStringList{kind.inheritsBy});
    step.kind = kind.name;
    step.phase = node.find("phase") ? phaseNames().at(node.at("phase").choice(phaseNames())) : kind.phase;

    step.setup.scene = standardScene;
    if (const auto earlier = node.find(kind.inheritsBy)) {
        step.setup = earlierStep(*earlier).setup;
        step.display = earlierStep(*earlier).display;
    }
    step.isPrediction = kind.canPredict && (step.phase == u"predict" || !kind.needsHints);
    step.display.playback = step.isPrediction ? Playback::Locked : kind.playback;
    step.setup = readSetup(node, step.id, step.setup);
    step.display = readDisplay(node, step.display);
    declare(step.setup.values);

    step.title = translateLessonText(m_lesson.id, node.at("title").text());
    step.text = text(node.at("text"));
    if (kind.keys.contains("question")) {
        step.question = text(node.at("question"));
    }
    for (const JsonNode& hint : node.itemsOf("hints")) {
        step.hints << text(hint);
    }
    if (kind.needsHints && !step.isPrediction && step.hints.isEmpty()) {
        node.fail(tr("This step needs “hints”, the last of which is the worked solution."));
    }
    for (const JsonNode& claim : node.itemsOf("claims")) {
        step.claims << formula(claim);
    }
    step.task = kind.read(node, *this);
    return step;
}

QString StepReader::text(const JsonNode& node) const {
    QString source = node.text();
    if (source.trimmed().isEmpty() || source.size() > longestText) {
        node.fail(tr("A text must have from 1 to %1 characters.").arg(longestText));
    }
    try {
        std::ignore = m_names.fill(source);
    } catch (const InputError& error) {
        node.fail(error.message());
    }
    QString translated = translateLessonText(m_lesson.id, source);
    try {
        std::ignore = m_names.fill(translated);
    } catch (const InputError&) {
        // A slip in a translation must not cost the pupil the lesson.
        return source;
    }
    return translated;
}

QString StepReader::formula(const JsonNode& node) const {
    QString text =
        node.json().is_number() ? QString::fromStdString(physics::toText(node.number())) : node.text();
    try {
        std::ignore = m_names.evaluate(text);
    } catch (const InputError& error) {
        node.fail(error.message());
    }
    return text;
}

QString StepReader::label(const JsonNode& node) const {
    constexpr qsizetype longestLabel = 60;
    const QString words = node.text().trimmed();
    if (words.isEmpty() || words.size() > longestLabel) {
        node.fail(tr("A text must have from 1 to %1 characters.").arg(longestLabel));
    }
    return translateLessonText(m_lesson.id, words);
}

Formulas StepReader::formulas(const JsonNode& node) const {
    Formulas all;
    for (const auto& [name, value] : node.members()) {
        all[name] = formula(value);
    }
    return all;
}

QString StepReader::sceneValue(const JsonNode& node) const {
    QString name = formula(node).trimmed();
    const auto spec = std::ranges::find(m_specs, name, &ValueSpec::name);
    if (spec == m_specs.end() || spec->read.isEmpty()) {
        node.fail(tr("The answer must name a value that is read from the scene."));
    }
    return name;
}

std::function<SceneFile()> StepReader::scene(const JsonNode& name) const {
    // Only these may be named, so a lesson reads nothing outside its own folder.
    const QStringList scenes = m_lesson.sceneNames();
    const QString wanted = name.text().trimmed();
    if (!scenes.contains(wanted)) {
        name.fail(noSuchScene(m_lesson, wanted), nearestName(wanted, scenes));
    }
    Lesson files;
    files.folder = m_lesson.folder;
    files.bundle = m_lesson.bundle;
    return [files, wanted] { return files.scene(wanted); };
}

void StepReader::addName(const QString& name, const JsonNode& place) {
    requireValueName(name, place);
    if (std::ranges::find(m_specs, name, &ValueSpec::name) != m_specs.end()) {
        place.fail(tr("The step already has a value named “%1”.").arg(name));
    }
    m_names.add(name, 1, {});
}

Mistake StepReader::mistake(const JsonNode& node) const {
    return {{}, misconception(node), text(node.at("reply"))};
}

QString StepReader::misconception(const JsonNode& owner) const {
    const auto node = owner.find("misconception");
    if (!node) {
        return {};
    }
    QStringList ids;
    for (const Misconception& known : m_lesson.misconceptions) {
        ids << known.id;
    }
    QString id = node->text().trimmed();
    if (!ids.contains(id)) {
        node->fail(tr("The lesson lists no misconception named “%1”.").arg(id), nearestName(id, ids));
    }
    return id;
}

std::vector<Mistake> StepReader::mistakes(const JsonNode& step, const QString& formulaKey) const {
    std::vector<Mistake> all;
    for (const JsonNode& node : step.itemsOf("mistakes")) {
        node.allowOnly({formulaKey, "misconception", "reply"});
        all.push_back(mistake(node));
        all.back().formula = formula(node.at(formulaKey));
    }
    return all;
}

const Step& StepReader::earlierStep(const JsonNode& id) const {
    QStringList ids;
    for (const Step& step : m_lesson.steps) {
        ids << step.id;
    }
    const QString wanted = id.text().trimmed();
    if (!ids.contains(wanted)) {
        id.fail(tr("No earlier step has the id “%1”.").arg(wanted), nearestName(wanted, ids));
    }
    return m_lesson.steps[ids.indexOf(wanted)];
}

std::vector<ValueSpec> StepReader::addValues(const JsonNode& node) {
    std::vector<ValueSpec> specs = m_specs;
    readValueSpecs(node, {}, specs);
    specs.erase(specs.begin(), specs.begin() + std::ssize(m_specs));
    declare(specs);
    return specs;
}

void StepReader::declare(const std::vector<ValueSpec>& specs) {
    for (const ValueSpec& spec : specs) {
        if (!spec.formula.isEmpty()) {
            const Json written = spec.formula.toStdString();
            std::ignore = formula(JsonNode(written, m_lesson.file(), spec.place));
        }
        m_names.add(spec.name, 1, {});
        m_specs.push_back(spec);
    }
}

} // namespace windfall::app

#include "app/writer/PlainWords.h"

#include "app/writer/Parts.h"
#include "app/writer/Picks.h"
#include "app/writer/Sliders.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(PlainWords)
};

/// "options[2].reply" gives {"options", "1", "reply"}.
JsonPath pathOfPlace(const QString& place) {
    static const QRegularExpression token(R"(\[(\d+)\]|[^.\[]+)");
    JsonPath path;
    for (const QRegularExpressionMatch& match : token.globalMatch(place)) {
        path << (match.captured(1).isEmpty() ? match.captured()
                                             : QString::number(match.captured(1).toInt() - 1));
    }
    return path;
}

/// What the teacher knows as words, by the ids that messages quote.
std::map<QString, QString> labelsOf(const Json& document, const JsonPath& part, const SceneWords& scene) {
    std::map<QString, QString> labels;
    visitFields(document, part, [&](const Field& field, const JsonPath& path, const QString& /*where*/) {
        if (field.entry == Entry::One || field.entry == Entry::Many) {
            for (const Pick& pick : picksFor(field, document, part, scene)) {
                labels.emplace(pick.value, pick.label);
            }
        }
        for (const QString& index : field.key == u"cases" ? keysAt(document, path) : QStringList()) {
            labels[textAt(document, path + JsonPath{index, "id"})] =
                textAt(document, path + JsonPath{index, "text"});
        }
    });
    for (const Slider& slider : slidersOf(document)) {
        labels.emplace(slider.name, slider.property("label"));
    }
    for (const NamedQuantity& quantity : scene.quantities) {
        labels.emplace(quantity.pick.value, quantity.fullLabel());
    }
    labels[textAt(document, below(part, "id"))] = textAt(document, below(part, "title"));
    // The teacher named these.
    for (const Scope scope : {Scope::Measured, Scope::Table}) {
        for (const auto& [name, place] : namesInScope(document, part, scope)) {
            labels.erase(name);
        }
    }
    return labels;
}

QString withLabels(const QString& cause, const std::map<QString, QString>& labels) {
    // A name in quotes, alone or in an order of cases; or else one with a dot, which is no word of a
    // sentence.
    static const QRegularExpression name(
        R"((?<=[“>=]|[>=] )[\w-]+(?:\.[\w-]+)*(?= ?[”>=])|\b[A-Za-z_][\w-]*(?:\.[A-Za-z_]\w*)+)");
    QString words;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : name.globalMatch(cause)) {
        if (const auto label = labels.find(match.captured());
            label != labels.end() && !label->second.isEmpty()) {
            words += cause.mid(done, match.capturedStart() - done) + label->second;
            done = match.capturedEnd();
        }
    }
    return words + cause.mid(done);
}

} // namespace

Problem inPlainWords(const QString& message, const Json& document, const JsonPath& part) {
    static const QRegularExpression inStep(R"(^steps\.([\w-]+)\.?([^\s:]*): )");
    static const QRegularExpression inLesson(R"(^()([a-z_]+(?:[.\[][^\s:]*)?): )");
    const QRegularExpressionMatch place = (part == lessonPart() ? inLesson : inStep).match(message);
    for (const JsonPath& elder : lineageOf(document, part)) {
        if (elder != part && textAt(document, below(elder, "id")) == place.captured(1)) {
            return waitingFor(document, part, elder);
        }
    }
    Problem problem{part, {}, message.mid(place.capturedLength())};
    const JsonPath faulty = part + pathOfPlace(place.captured(2));
    visitFields(document, part, [&](const Field& /*field*/, const JsonPath& path, const QString& where) {
        if (path.size() >= problem.path.size() && faulty.mid(0, path.size()) == path) {
            problem.path = path;
            problem.where = where;
        }
    });
    if (faulty.value(1) == u"misconceptions") {
        problem.where = Words::tr("Wrong ideas");
    } else if (faulty.value(1) == u"controls" || message.startsWith("controls: ")) {
        static const QRegularExpression inForm(R"(^(controls: )?[^:]*: )");
        problem.where = Words::tr("Sliders");
        problem.path = part == lessonPart() ? part : below(part, "controls");
        problem.words.remove(inForm);
    }
    const SceneWords scene = wordsOfScene(valueAt(document, {"scenes", sceneNameOf(document, part)}));
    problem.words = withLabels(problem.words, labelsOf(document, part, scene));
    return problem;
}

QString requestFor(const Field& field) {
    switch (field.entry) {
    case Entry::One:
    case Entry::Quantity:
        return Words::tr("Choose one.");
    case Entry::List:
    case Entry::Named:
    case Entry::PerSetting:
        return Words::tr("Add at least one.");
    case Entry::Idea:
        return Words::tr("Say what a pupil who picks this believes.");
    default:
        return Words::tr("Fill this in.");
    }
}

Problem waitingFor(const Json& document, const JsonPath& step, const JsonPath& elder) {
    return {step, {}, Words::tr("It builds on “%1”. Finish that first.").arg(titleOfPart(document, elder))};
}

} // namespace windfall::app

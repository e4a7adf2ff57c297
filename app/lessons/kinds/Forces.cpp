// The pupil puts arrows on a body. They are judged against the forces that the simulation has on it.

#include "app/lessons/Language.h"
#include "app/lessons/Rehearsal.h"
#include "app/lessons/StepReader.h"
#include "app/lessons/StepRun.h"
#include "app/lessons/Task.h"
#include "app/lessons/kinds/TrueForces.h"
#include "app/stage/StageReader.h"

namespace windfall::app {
namespace {

constexpr std::size_t mostOffered = 2;

struct ForceMistake {
    ArrowFault fault;
    QString force; ///< empty for any
    Mistake mistake;
};

/// Drawings that each differ from the truth in one arrow.
std::vector<std::vector<NamedForce>> sampleDrawings(const ForceSheet& sheet) {
    std::vector<std::vector<NamedForce>> drawings;
    for (const ForceName& name : sheet.names) {
        for (const double angle : {0.5, 2.0, 3.5, 5.0}) {
            drawings.emplace_back(sheet.truth).push_back({name.id, physics::heading(angle)});
        }
    }
    for (std::size_t i = 0; i < sheet.truth.size(); ++i) {
        const physics::Vec2 real = sheet.truth[i].vector;
        for (const physics::Vec2 wrong :
             {-real, perpendicular(real), 3 * real, real / 3, 10 * real, real / 10}) {
            drawings.emplace_back(sheet.truth)[i].vector = wrong;
        }
        std::vector<NamedForce>& without = drawings.emplace_back(sheet.truth);
        without.erase(without.begin() + static_cast<std::ptrdiff_t>(i));
    }
    return drawings;
}

class ForcesTask final : public Task {
    Q_DECLARE_TR_FUNCTIONS(ForcesTask)

public:
    ForcesTask(const JsonNode& step, const StepReader& reader)
        : m_body(step.at("body").text().trimmed()),
          m_at(step.find("at") ? readInstant(step.at("at")) : RunLimit{0}),
          m_reply(reader.text(step.at("reply"))), m_names(standardForceNames()), m_file(step.file()),
          m_place(step.place()) {
        if (const auto only = step.find("only")) {
            QStringList kept;
            for (const JsonNode& item : only->items()) {
                kept << ids().at(item.choice(ids()));
            }
            std::erase_if(m_names, [&](const ForceName& name) { return !kept.contains(name.id); });
        }
        if (step.itemsOf("offer").size() > mostOffered) {
            step.at("offer").fail(tr("A step may offer at most %1 more arrows.").arg(mostOffered));
        }
        for (const JsonNode& node : step.itemsOf("offer")) {
            node.allowOnly({"id", "label"});
            if (ids().contains(readId(node.at("id")))) {
                node.at("id").fail(tr("Another arrow has this id."));
            }
            m_names.push_back({readId(node.at("id")), reader.label(node.at("label")), ColourRole::First});
        }
        for (const JsonNode& node : step.itemsOf("mistakes")) {
            node.allowOnly({"fault", "force", "misconception", "reply"});
            m_mistakes.push_back({static_cast<ArrowFault>(node.at("fault").choice(arrowFaultNames())),
                                  node.find("force") ? ids().at(node.at("force").choice(ids())) : QString(),
                                  reader.mistake(node)});
        }
    }

    void present(PreparedStep& step, const LessonProgress& /*progress*/) const override {
        const StageSpec stage = readStage(step.scene, translateLabel);
        const BodySpec* body = stage.body(m_body);
        if (body == nullptr || !body->free) {
            throw InputError(m_file, m_place + ".body",
                             tr("The scene has no free body named “%1”.").arg(m_body));
        }
        const physics::Simulation simulation = runToLimit(step.scene.scene, m_at.within(step.run));
        if (simulation.time() > runToLimit(step.scene.scene, step.run).time() * (1 + 1e-9)) {
            throw InputError(m_file, m_place + ".at", tr("The step’s run stops before this instant."));
        }
        const physics::Frame frame = simulation.frame();
        const std::ptrdiff_t index = body - stage.bodies.data();
        const physics::BodyFrame& state = frame.bodies[index];
        step.sheet = std::make_shared<const Sheet>(ForceSheet{m_body, simulation.time(), state.velocity,
                                                              trueForces(state, m_body, stage), m_names,
                                                              frame.looks->bodies[index], state.angle});
    }

    [[nodiscard]] Verdict judgeAnswer(const PreparedStep& step, const QString& drawn) const override {
        const ForceSheet& sheet = *step.sheet->as<ForceSheet>();
        const std::vector<ForceFault> faults =
            forceFaults(sheet.truth, sheet.velocity, forcesFromText(drawn));
        if (faults.empty()) {
            return {Outcome::Right, tr("Those are the forces"), step.values.fill(m_reply), drawn};
        }
        const auto [fault, expected] = firstExpected(faults);
        Verdict verdict{Outcome::Wrong, tr("Think again"), plainWords(describe(sheet, fault)), drawn};
        if (expected != nullptr) {
            append(verdict.reply, step.values.fill(expected->mistake.reply));
            verdict.misconception = expected->mistake.misconception;
            verdict.isExpected = true;
        }
        return verdict;
    }

    [[nodiscard]] QString rightReply() const override { return m_reply; }

    [[nodiscard]] RichText answer(const PreparedStep& step) const override {
        const ForceSheet& sheet = *step.sheet->as<ForceSheet>();
        RichText text = step.question;
        for (const NamedForce& force : sheet.truth) {
            append(text, plainWords(tr("%1: %2").arg(sheet.named(force.name).label,
                                                     showNumber(length(force.vector), QStringLiteral("N")))));
        }
        append(text, step.values.fill(m_reply));
        return text;
    }

    void rehearse(Rehearsal& rehearsal) const override {
        const PreparedStep& step = rehearsal.step();
        const ForceSheet& sheet = *step.sheet->as<ForceSheet>();
        const QStringList shown = step.display.arrows + step.display.instruments;
        rehearsal.expect(step.showsResult || !(shown.contains("forces") || shown.contains("net") ||
                                               shown.contains("diagram") || shown.contains("pairs")),
                         tr("The stage shows the forces that the pupil is to draw."));
        rehearsal.expect(judgeAnswer(step, toText(sheet.truth)).outcome == Outcome::Right,
                         tr("The true forces are refused."));
        for (const NamedForce& force : sheet.truth) {
            rehearsal.expect(ids().contains(force.name),
                             tr("“%1” acts, but is not offered.").arg(force.name));
        }
        const std::vector<std::vector<NamedForce>> drawings = sampleDrawings(sheet);
        for (const ForceMistake& each : m_mistakes) {
            const bool canBeMade = std::ranges::any_of(drawings, [&](const std::vector<NamedForce>& drawing) {
                const std::vector<ForceFault> faults = forceFaults(sheet.truth, sheet.velocity, drawing);
                return !faults.empty() && firstExpected(faults).second == &each;
            });
            rehearsal.expect(canBeMade,
                             tr("No drawing gets the reply to the mistake “%1 %2”. The forces are: %3.")
                                 .arg(arrowFaultNames().at(static_cast<int>(each.fault)), each.force,
                                      toText(sheet.truth)));
        }
    }

private:
    [[nodiscard]] QStringList ids() const {
        QStringList all;
        for (const ForceName& name : m_names) {
            all << name.id;
        }
        return all;
    }

    /// The first fault for which the lesson has a reply, or else the first of all. Lengths wait until the
    /// arrows are the right ones.
    [[nodiscard]] std::pair<ForceFault, const ForceMistake*>
    firstExpected(const std::vector<ForceFault>& faults) const {
        for (const ForceFault& fault : faults) {
            if (fault.fault >= ArrowFault::TooLong && faults.front().fault < ArrowFault::TooLong) {
                break;
            }
            for (const ForceMistake& each : m_mistakes) {
                if (each.fault == fault.fault && (each.force.isEmpty() || each.force == fault.force)) {
                    return {fault, &each};
                }
            }
        }
        return {faults.front(), nullptr};
    }

    static QString describe(const ForceSheet& sheet, const ForceFault& fault) {
        const QString name = sheet.named(fault.force).label;
        const QString other = sheet.named(fault.beside).label;
        switch (fault.fault) {
        case ArrowFault::Motion:
            return tr("Nothing gives your “%1”. Motion is not a force: every force comes from some other "
                      "object.")
                .arg(name);
        case ArrowFault::Extra:
            return tr("Your “%1” is one force too many on this body.").arg(name);
        case ArrowFault::Missing:
            return tr("A force is missing: “%1”.").arg(name);
        case ArrowFault::Direction:
            return tr("Your “%1” points the wrong way.").arg(name);
        default:
            if (name == other) {
                return tr("Your two arrows for “%1” are out of proportion.").arg(name);
            }
            return fault.fault == ArrowFault::TooLong
                       ? tr("Your “%1” is too long beside your “%2”.").arg(name, other)
                       : tr("Your “%1” is too short beside your “%2”.").arg(name, other);
        }
    }

    QString m_body;
    RunLimit m_at;
    QString m_reply;
    std::vector<ForceName> m_names;
    std::vector<ForceMistake> m_mistakes;
    QString m_file; ///< with m_place, for messages
    QString m_place;
};

} // namespace

StepKind forcesKind() {
    const QStringList keys{"question", "hints", "body", "at", "only", "offer", "reply", "mistakes"};
    return {"forces", "apply", Playback::AfterAnswer, keys, true, readTask<ForcesTask>, true};
}

} // namespace windfall::app

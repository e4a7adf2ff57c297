// The pupil puts cases in order, and then sees them run side by side. The runs decide the right order.

#include "app/lessons/Language.h"
#include "app/lessons/Rehearsal.h"
#include "app/lessons/Sheet.h"
#include "app/lessons/StepReader.h"
#include "app/lessons/StepRun.h"
#include "app/lessons/Task.h"
#include "app/stage/StageReader.h"

namespace windfall::app {
namespace {

constexpr std::size_t mostCases = 4;
// As shares of the largest measure.
constexpr double tie = 0.005;
constexpr double plainGap = 0.03;

struct CaseSpec {
    QString id;
    QString text;
    std::function<SceneFile()> scene; ///< empty for the step's own
    Formulas settings;
};

/// How far one case's measure is above another's, as a share of the larger.
double lead(const RankCase& one, const RankCase& other) {
    constexpr double asGoodAsZero = 1e-6;
    const double gap = one.measure - other.measure;
    return std::abs(gap) < asGoodAsZero ? 0 : gap / std::max(std::abs(one.measure), std::abs(other.measure));
}

/// Every way to give the cases places, ties included.
std::vector<Ranking> allRankings(const std::vector<RankCase>& cases) {
    std::vector<Ranking> all(1);
    for (const RankCase& each : cases) {
        std::vector<Ranking> longer;
        for (const Ranking& ranking : all) {
            for (int place = 1; place <= std::ssize(cases); ++place) {
                longer.emplace_back(ranking)[each.id] = place;
            }
        }
        all = std::move(longer);
    }
    return all;
}

class RankTask final : public Task {
    Q_DECLARE_TR_FUNCTIONS(RankTask)

public:
    RankTask(const JsonNode& step, const StepReader& reader)
        : m_most(reader.label(step.at("most"))), m_least(reader.label(step.at("least"))),
          m_reply(reader.text(step.at("reply"))) {
        m_measure.name = "measure";
        m_measure.read = step.at("measure").text().trimmed();
        readFormat(step, m_measure);
        QStringList ids;
        for (const JsonNode& node : step.at("cases").items()) {
            node.allowOnly({"id", "text", "scene", "set"});
            m_cases.push_back({readId(node.at("id")), reader.text(node.at("text")),
                               node.find("scene") ? reader.scene(node.at("scene")) : nullptr,
                               node.find("set") ? reader.formulas(node.at("set")) : Formulas()});
            ids << m_cases.back().id;
        }
        if (ids.removeDuplicates() > 0 || m_cases.size() < 2 || m_cases.size() > mostCases) {
            step.at("cases").fail(
                tr("A ranking has from 2 to %1 cases, each with its own id.").arg(mostCases));
        }
        for (const JsonNode& node : step.itemsOf("mistakes")) {
            node.allowOnly({"order", "misconception", "reply"});
            m_mistakes.push_back(reader.mistake(node));
            m_mistakes.back().formula = node.at("order").text();
            for (const auto& [id, place] : rankingFromText(m_mistakes.back().formula)) {
                if (!ids.contains(id)) {
                    node.at("order").fail(tr("No case has the id “%1”.").arg(id), nearestName(id, ids));
                }
            }
        }
        if (const auto otherwise = step.find("otherwise")) {
            m_otherwise = reader.text(*otherwise);
        }
    }

    void present(PreparedStep& step, const LessonProgress& /*progress*/) const override {
        RankSheet sheet{{}, {}, m_most, m_least};
        for (const CaseSpec& spec : m_cases) {
            sheet.cases.push_back(runCase(step, spec));
        }
        for (const RankCase& each : sheet.cases) {
            const auto isAhead = [&](const RankCase& other) { return lead(other, each) > tie; };
            sheet.truth[each.id] = 1 + static_cast<int>(std::ranges::count_if(sheet.cases, isAhead));
        }
        sheet.truth = rankingFromText(toText(sheet.truth)); // No place is skipped after a tie.
        // The timeline is that of the longest case, and the others keep step with it.
        step.scene = std::ranges::max_element(sheet.cases, {}, &RankCase::seconds)->scene;
        step.sheet = std::make_shared<const Sheet>(std::move(sheet));
    }

    [[nodiscard]] Verdict judgeAnswer(const PreparedStep& step, const QString& order) const override {
        const RankSheet& sheet = *step.sheet->as<RankSheet>();
        const Ranking given = rankingFromText(order);
        if (!std::ranges::all_of(sheet.cases,
                                 [&](const RankCase& each) { return given.contains(each.id); })) {
            return {Outcome::Unclear, tr("Not finished"), plainWords(tr("Give every case a place."))};
        }
        if (agreesWith(given, sheet.truth)) {
            return {Outcome::Right, tr("That’s the order"), step.values.fill(m_reply), order};
        }
        if (const Mistake* mistake = mistakeIn(given)) {
            return {Outcome::Wrong, tr("Think again"),      step.values.fill(mistake->reply),
                    order,          mistake->misconception, true};
        }
        RichText reply = plainWords(pairToCompare(sheet, given));
        append(reply, step.values.fill(m_otherwise));
        return {Outcome::Wrong, tr("Think again"), reply, order, {}, !m_otherwise.isEmpty()};
    }

    [[nodiscard]] QString rightReply() const override { return m_reply; }

    [[nodiscard]] RichText answer(const PreparedStep& step) const override {
        const RankSheet& sheet = *step.sheet->as<RankSheet>();
        std::vector<RankCase> inOrder = sheet.cases;
        std::ranges::sort(inOrder, std::greater(), &RankCase::measure);
        RichText text = step.question;
        for (const RankCase& each : inOrder) {
            append(text, plainWords(tr("Place %1: %2 (%3)")
                                        .arg(QString::number(sheet.truth.at(each.id)), plainText(each.text),
                                             each.shown)));
        }
        return text;
    }

    void rehearse(Rehearsal& rehearsal) const override {
        const RankSheet& sheet = *rehearsal.step().sheet->as<RankSheet>();
        for (auto one = sheet.cases.begin(); one != sheet.cases.end(); ++one) {
            rehearsal.expect(isAsExactAsAsked(runToLimit(one->scene.scene, rehearsal.step().run)),
                             tr("The run of “%1” is not exact throughout.").arg(one->id));
            for (auto other = one + 1; other != sheet.cases.end(); ++other) {
                const double gap = std::abs(lead(*one, *other));
                const bool looksTied = one->shown == other->shown;
                rehearsal.expect(gap <= tie ? looksTied : gap >= plainGap && !looksTied,
                                 tr("“%1” (%2) and “%3” (%4) neither plainly tie nor plainly differ.")
                                     .arg(one->id, one->shown, other->id, other->shown));
            }
        }
        rehearsal.expect(judgeAnswer(rehearsal.step(), toText(sheet.truth)).outcome == Outcome::Right,
                         tr("The true order is refused."));
        const std::vector<Ranking> rankings = allRankings(sheet.cases);
        for (const Mistake& mistake : m_mistakes) {
            rehearsal.expect(!agreesWith(sheet.truth, rankingFromText(mistake.formula)),
                             tr("The mistake “%1” is true of the runs, which give “%2”.")
                                 .arg(mistake.formula, toText(sheet.truth)));
            rehearsal.expect(
                std::ranges::any_of(rankings,
                                    [&](const Ranking& given) { return mistakeIn(given) == &mistake; }),
                tr("The mistake “%1” does not get its own reply.").arg(mistake.formula));
        }
    }

private:
    [[nodiscard]] RankCase runCase(const PreparedStep& step, const CaseSpec& spec) const {
        SceneFile file = spec.scene ? spec.scene() : step.scene;
        file.scene = withSettings(file.scene, settingsOf(spec.settings, step.values));
        const physics::Simulation stopped = runToLimit(file.scene, step.run);
        Values result;
        addValue(m_measure, stopped, result);
        return {spec.id,
                step.values.fill(spec.text),
                file,
                readStage(file, translateLabel),
                stopped.time(),
                result.evaluate(m_measure.name),
                result.shown(m_measure.name)};
    }

    [[nodiscard]] const Mistake* mistakeIn(const Ranking& given) const {
        const auto found = std::ranges::find_if(m_mistakes, [&](const Mistake& mistake) {
            return agreesWith(given, rankingFromText(mistake.formula));
        });
        return found == m_mistakes.end() ? nullptr : &*found;
    }

    /// Names two cases that a wrong ranking has the wrong way round.
    static QString pairToCompare(const RankSheet& sheet, const Ranking& given) {
        for (const RankCase& one : sheet.cases) {
            for (const RankCase& other : sheet.cases) {
                if (!agreesWith(sheet.truth, {{one.id, given.at(one.id)}, {other.id, given.at(other.id)}})) {
                    return tr("Compare “%1” with “%2” again.")
                        .arg(plainText(one.text), plainText(other.text));
                }
            }
        }
        return {};
    }

    std::vector<CaseSpec> m_cases;
    ValueSpec m_measure;
    QString m_most;
    QString m_least;
    QString m_reply;
    QString m_otherwise;
    std::vector<Mistake> m_mistakes; ///< each one's formula is an order
};

} // namespace

StepKind rankKind() {
    const QStringList keys{"question", "hints", "cases", "measure",  "unit",     "decimals",
                           "most",     "least", "reply", "mistakes", "otherwise"};
    return {"rank", "predict", Playback::AfterAnswer, keys, true, readTask<RankTask>, true};
}

} // namespace windfall::app

// The fields of the lesson itself, and those that all kinds of step share.

#include "app/writer/CommonFields.h"

#include "app/lessons/Language.h"
#include "app/lessons/StepReader.h"
#include "app/stage/StageSpec.h"

namespace windfall::app {
namespace {

class Table {
    Q_DECLARE_TR_FUNCTIONS(CommonFields)

public:
    static Page scene(bool canBuildOn) {
        Page page{
            tr("Scene and sliders"),
            {Field{"controls", Entry::Sliders, tr("Sliders"), tr("What pupils may change in this step.")}
                 .inherited(),
             Field{"graphs", Entry::Many, tr("Graphs")}.from(Source::Graphs).inherited(),
             Field{"arrows", Entry::Many, tr("Arrows")}
                 .among(arrowKindNames(), {tr("Velocity"), tr("Acceleration"), tr("Forces"), tr("Net force")})
                 .inherited(),
             Field{"for", Entry::Number, tr("The run lasts at most (s)"), tr("10")}.inherited(),
             Field{"until", Entry::Condition, tr("It stops early when"), tr("Never")}.inherited(),
             settings(tr("Start with")),
             Field{"vary", Entry::PerSetting, tr("Different for each pupil")}.of(
                 tr("Setting"), {Field{{}, Entry::Numbers, {}, tr("Such as 2; 3; 5")}.required()},
                 Json::array()),
             Field{"scene", Entry::One, tr("Scene"), tr("The lesson’s")}
                 .from(Source::Scenes)
                 .inherited()
                 .rare(),
             Field{"readouts", Entry::Many, tr("Numbers on the stage")}
                 .from(Source::Readouts)
                 .inherited()
                 .rare(),
             instruments(),
             Field{"seen_from", Entry::One, tr("The camera rides with"), tr("Nothing")}
                 .from(Source::Bodies)
                 .inherited()
                 .rare(),
             Field{"playback", Entry::One, tr("Pupils may play it"), tr("As suits the step")}
                 .among({"free", "after-answer", "locked"},
                        {tr("At any time"), tr("After answering"), tr("Not in this step")})
                 .rare(),
             Field{"speed", Entry::Number, tr("Playback speed"), tr("1; from 0.1 to 4")}.inherited().rare(),
             Field{"grab", Entry::Flag, tr("Pupils may pick things up and throw them")}.inherited().rare()}};
        if (canBuildOn) {
            page.fields.insert(page.fields.begin(),
                               Field{"like", Entry::One, tr("Same set-up as"), tr("No other step")}.from(
                                   Source::EarlierSteps));
        }
        return page;
    }

    static std::vector<Field> value() {
        return {
            Field{"read", Entry::Quantity, tr("Read")}.onlyWith("read").required(),
            Field{"at", Entry::Instant, tr("When"), tr("Where the run stops")}.onlyWith("read"),
            Field{"formula", Entry::Formula, tr("Formula"), tr("Such as speed / 2")}
                .onlyWith("formula")
                .required(),
            Field{"pick", Entry::Numbers, tr("One of"), tr("Such as 2; 3; 5")}.onlyWith("pick").required(),
            settings(tr("In a run with")).onlyWith("read").rare(),
            Field{"unit", Entry::Line, tr("Unit"), tr("That of the quantity")}.rare(),
            Field{"decimals", Entry::Number, tr("Decimal places"), tr("Three figures")}.rare()};
    }

    static Page values() {
        return {
            tr("Values"),
            {Field{"values", Entry::Named, tr("Values"),
                   tr("Numbers with names, for your texts and formulas. Those that are read from the scene "
                      "are always right for each pupil’s own run.")}
                 .of(tr("Read from the scene"), value(), Json{{"read", ""}})
                 .orStarting(tr("Worked out"), Json{{"formula", ""}})
                 .orStarting(tr("Picked for each pupil"), Json{{"pick", Json::array()}})
                 .atMost(50),
             Field{"claims", Entry::List, tr("What your text relies on"),
                   tr("Windfall checks each of these against the run.")}
                 .of(tr("Claim"), {Field{{}, Entry::Formula, {}, tr("Such as late > early")}.required()},
                     "")}};
    }

    static std::vector<Page> lesson() {
        const auto note = [](const QString& key, const QString& label) {
            return Field{key, Entry::Text, label}.seeing(Scope::Nothing);
        };
        return {{tr("About"),
                 {Field{"title", Entry::Line, tr("Title"), tr("What pupils will see it as")}.required(),
                  Field{"summary", Entry::Line, tr("Summary"), tr("One line to make them curious")},
                  Field{"scene", Entry::One, tr("Scene"), tr("Each step’s own")}.from(Source::Scenes)}},
                {tr("Teacher’s notes"),
                 {note("aim", tr("Aim")), note("prior_knowledge", tr("Prior knowledge")),
                  Field{"minutes", Entry::Number, tr("Minutes")},
                  Field{"ask", Entry::List, tr("Ask the class")}.of(tr("Question"), {note({}, {})}, ""),
                  note("simplified", tr("What is simplified")),
                  Field{"syllabus", Entry::List, tr("Syllabus links")}.of(tr("Link"), {note({}, {})}, "")},
                 "teacher"}};
    }

private:
    static Field settings(const QString& label) {
        return Field{"set", Entry::PerSetting, label}.of(tr("Setting"), {Field{{}, Entry::Number}.required()},
                                                         "");
    }

    static Field instruments() {
        const std::vector<Pick> labels{{"components", tr("Components")},
                                       {"slope-components", tr("Components along the slope")},
                                       {"pairs", tr("Force pairs")},
                                       {"diagram", tr("Free-body diagram")},
                                       {"trails", tr("Trails")},
                                       {"strobe", tr("Strobe")},
                                       {"centre-of-mass", tr("Centre of mass")},
                                       {"grid", tr("Grid")},
                                       {"constants", tr("Constants")},
                                       {"tape", tr("Tape measure")},
                                       {"protractor", tr("Protractor")},
                                       {"stopwatch", tr("Stopwatch")},
                                       {"light-gates", tr("Light gates")},
                                       {"zero-of-height", tr("Zero of height")},
                                       {"slope", tr("Slope of graphs")},
                                       {"area", tr("Area under graphs")}};
        Field field = Field{"show", Entry::Many, tr("Instruments that start on")}.inherited().rare();
        field.picks = labels;
        return field;
    }
};

} // namespace

Page scenePage(bool canBuildOn) {
    return Table::scene(canBuildOn);
}

Page valuesPage() {
    return Table::values();
}

std::vector<Field> valueParts() {
    return Table::value();
}

const std::vector<Page>& lessonPages() {
    return perLanguage([] { return Table::lesson(); });
}

} // namespace windfall::app

// One table of fields for each kind of step. What the keys mean is in docs/lesson-steps.md.

#include "app/lessons/Language.h"
#include "app/lessons/StepReader.h"
#include "app/lessons/judges/ForceJudge.h"
#include "app/lessons/judges/SketchJudge.h"
#include "app/writer/CommonFields.h"

namespace windfall::app {
namespace {

using Fields = std::vector<Field>;

class Table {
    Q_DECLARE_TR_FUNCTIONS(KindFields)

public:
    static std::vector<KindForm> all() {
        return {form("explain", tr("Explain"), tr("Pupils read, and may play with the scene."), {}),
                form("predict", tr("Predict"), tr("Pupils choose what will happen. It is not marked."),
                     {question(), options()}),
                form("observe", tr("Observe"),
                     tr("Pupils watch the run, and get the reply to their prediction."),
                     {Field{"of", Entry::One, tr("Prediction")}.from(Source::Predictions).required()}),
                form("choice", tr("Multiple choice"), tr("Pupils choose an answer, which is marked."),
                     {question(), options(), hints()}),
                form("number", tr("Calculation"), tr("Pupils work out a number, and the scene marks it."),
                     number()),
                form("goal", tr("Goal"), tr("Pupils move the sliders until the run meets a goal."), goal()),
                form("sketch", tr("Sketch a graph"), tr("Pupils draw a graph before the run."), sketch()),
                form("forces", tr("Draw the forces"), tr("Pupils put arrows on a body."), forces()),
                form("rank", tr("Put in order"), tr("Pupils rank some cases, which then run side by side."),
                     rank()),
                form("match", tr("Match a graph"), tr("Pupils make the run follow a given graph."), match()),
                form("practical", tr("Practical"), tr("Pupils record trials, fit a line and read off a law."),
                     practical()),
                form("words", tr("Own words"), tr("Pupils write an explanation for you to read."),
                     {question(), Field{"reply", Entry::Text, tr("One way to put it"),
                                        tr("Shown once they have written theirs")}
                                      .required()})};
    }

private:
    static KindForm form(const QString& kind, const QString& name, const QString& about, const Fields& own) {
        Fields fields{
            Field{"title", Entry::Line, tr("Title")}.required(),
            Field{"text", Entry::Text, tr("Text"), tr("Set the scene in a few sentences")}.required()};
        fields.insert(fields.end(), own.begin(), own.end());
        QStringList phases;
        for (const QString& phase : phaseNames()) {
            phases << phaseLabel(phase);
        }
        Field phase = Field{"phase", Entry::One, tr("Part of the lesson"), tr("As suits the step")}.among(
            phaseNames(), phases);
        if (kind == u"sketch" || kind == u"forces" || kind == u"rank") {
            phase.help = kind == u"forces" ? tr("Apply: it is marked") : tr("Predict: it is not marked");
        } else {
            phase.isRare = true;
        }
        fields.push_back(phase);
        return {
            kind, name, about, {{tr("What pupils do"), fields}, scenePage(kind != u"observe"), valuesPage()}};
    }

    static Field question() { return Field{"question", Entry::Text, tr("Question")}.required(); }
    static Field idea() {
        return {"misconception", Entry::Idea, tr("Wrong idea"), tr("The belief behind it, in a sentence")};
    }
    static Field tolerance() {
        return Field{"tolerance", Entry::Number, tr("Tolerance"), tr("0.02, which is 2%")}.rare();
    }

    static Field reply(Scope scope = Scope::Values) {
        return Field{"reply", Entry::Text, tr("Reply when right")}.seeing(scope).required();
    }

    static Field otherwise(Scope scope = Scope::Values) {
        return Field{"otherwise", Entry::Text, tr("Reply to any other try")}.seeing(scope);
    }

    static Field hints() {
        return Field{"hints", Entry::List, tr("Hints"),
                     tr("They come one at a time. The last is the worked solution.")}
            .of(tr("Hint"), {Field{{}, Entry::Text}.required()}, "");
    }

    static Field mistakes(Fields parts, Scope scope = Scope::Values) {
        parts.push_back(idea());
        parts.push_back(Field{"reply", Entry::Text, tr("Reply")}.seeing(scope).required());
        return Field{"mistakes", Entry::List, tr("Mistakes you expect"),
                     tr("Each gets its own reply, and is counted when you look at the class’s work.")}
            .of(tr("Mistake"), parts, Json::object());
    }

    static Field options() {
        return Field{"options", Entry::List, tr("Answers")}
            .of(tr("Answer"),
                {Field{"text", Entry::Text, tr("Answer")}.required(),
                 Field{"right", Entry::Right, tr("This is the right one")}, idea().notIf("right").required(),
                 Field{"reply", Entry::Text, tr("Reply"), tr("Point to something to look at in the scene")}
                     .required(),
                 Field{"claim", Entry::Formula, tr("What it claims"),
                       tr("Such as late > early, to be checked against the run")}
                     .rare()},
                Json{{"id", "answer"}})
            .atMost(6)
            .required();
    }

    static Field solution() {
        return Field{"solution", Entry::PerSetting, tr("One way to do it"),
                     tr("Windfall tries these settings, to be sure that pupils can succeed.")}
            .of(tr("Setting"), {Field{{}, Entry::Formula, {}, tr("A number, or a formula")}.required()}, "");
    }

    static Field graph() { return Field{"graph", Entry::One, tr("Graph")}.from(Source::Curves).required(); }

    static Fields number() {
        return {
            question(),
            Field{"answer", Entry::One, tr("Right answer")}.from(Source::SceneValues).required(),
            Field{"working", Entry::Formula, tr("How pupils get it"), tr("Such as gravity * time")}
                .required(),
            reply(),
            hints(),
            mistakes(
                {Field{"value", Entry::Formula, tr("It leads to"), tr("Such as gravity / time")}.required()}),
            tolerance()};
    }

    static Fields goal() {
        const auto condition = [](const QString& key, const QString& label) {
            return Field{key, Entry::Formula, label, tr("Such as speed > 10")}
                .seeing(Scope::Measured)
                .required();
        };
        Fields measured = valueParts();
        std::erase_if(measured,
                      [](const Field& part) { return QStringList{"at", "set", "pick"}.contains(part.key); });
        return {question(),
                condition("goal", tr("The goal is met when")),
                Field{"measure", Entry::Named, tr("Measured in the pupil’s run")}
                    .of(tr("Read from the scene"), measured, Json{{"read", ""}})
                    .orStarting(tr("Worked out"), Json{{"formula", ""}})
                    .required(),
                solution().required(),
                reply(Scope::Measured),
                otherwise(Scope::Measured).required(),
                hints(),
                mistakes({condition("when", tr("When"))}, Scope::Measured)};
    }

    static Fields sketch() {
        const QStringList shapes{tr("Flat"),
                                 tr("Rising"),
                                 tr("Falling"),
                                 tr("A hump"),
                                 tr("A dip"),
                                 tr("Straight"),
                                 tr("Getting steeper"),
                                 tr("Levelling off"),
                                 tr("On the wrong side of zero"),
                                 tr("Along zero"),
                                 tr("Away from zero"),
                                 tr("Too high"),
                                 tr("Too low"),
                                 tr("A picture of the path")};
        return {
            question(),
            graph(),
            Field{"start", Entry::Flag, tr("Show where the curve begins")},
            Field{"reply", Entry::Text, tr("What really happens")}.required(),
            mistakes({Field{"shape", Entry::One, tr("The sketch is")}.among(shapeNames(), shapes).required(),
                      Field{"part", Entry::Number, tr("In part"), tr("Any; the marks cut the run into parts")}
                          .rare()}),
            Field{"marks", Entry::List, tr("Marks"),
                  tr("Instants that cut the run into parts of one shape each.")}
                .of(tr("Mark"),
                    {Field{"at", Entry::Formula, tr("At (s)")}.required(),
                     Field{"label", Entry::Text, tr("Label")}.required()},
                    Json::object())
                .atMost(4),
            hints(),
            Field{"path_of", Entry::One, tr("They may draw the path of"), tr("Nothing")}
                .from(Source::Bodies)
                .rare()};
    }

    static Fields forces() {
        const QStringList faults{tr("A force of motion"),      tr("One too many"), tr("Missing"),
                                 tr("Pointing the wrong way"), tr("Too long"),     tr("Too short")};
        return {
            question(),
            Field{"body", Entry::One, tr("Body")}.from(Source::Bodies).required(),
            Field{"at", Entry::Instant, tr("When"), tr("At the start")},
            reply(),
            hints(),
            mistakes(
                {Field{"fault", Entry::One, tr("An arrow is")}.among(arrowFaultNames(), faults).required(),
                 Field{"force", Entry::One, tr("Which arrow"), tr("Any")}.from(Source::Forces)}),
            Field{"only", Entry::Many, tr("Offer only these arrows")}.from(Source::Forces).rare(),
            Field{"offer", Entry::List, tr("Arrows that do not exist")}
                .of(tr("Arrow"), {Field{"label", Entry::Line, tr("Name")}.required()}, Json{{"id", "arrow"}})
                .atMost(2)
                .rare()};
    }

    static Fields rank() {
        const Fields oneCase{
            Field{"text", Entry::Text, tr("Name")}.required(),
            Field{"set", Entry::PerSetting, tr("With")}.of(tr("Setting"), solution().parts, ""),
            Field{"scene", Entry::One, tr("Scene"), tr("The step’s")}.from(Source::Scenes).rare()};
        return {question(),
                Field{"measure", Entry::Quantity, tr("Rank them by")}.required(),
                Field{"most", Entry::Line, tr("Word for the top"), tr("Such as Fastest")}.required(),
                Field{"least", Entry::Line, tr("Word for the bottom"), tr("Such as Slowest")}.required(),
                Field{"cases", Entry::List, tr("Cases")}
                    .of(tr("Case"), oneCase, Json{{"id", "case"}})
                    .atMost(4)
                    .required(),
                Field{"reply", Entry::Text, tr("What really happens")}.required(),
                mistakes({Field{"order", Entry::Order, tr("Their order")}.required()}),
                otherwise(),
                hints(),
                Field{"unit", Entry::Line, tr("Unit"), tr("That of the quantity")}.rare(),
                Field{"decimals", Entry::Number, tr("Decimal places"), tr("Three figures")}.rare()};
    }

    static Fields match() {
        Field target = solution();
        target.label = tr("The target is the run with");
        target.help = {};
        return {question(),
                graph(),
                target,
                reply(),
                otherwise(),
                hints(),
                Field{"route", Entry::List, tr("Or else a route to steer along")}
                    .of(tr("Point"),
                        {Field{"0", Entry::Formula, tr("Time (s)")}.required(),
                         Field{"1", Entry::Formula, tr("Value")}.required()},
                        Json::array({"", ""}))
                    .atMost(20)
                    .rare(),
                Field{"steer", Entry::One, tr("Dragging sets")}
                    .from(Source::Settable)
                    .onlyWith("route")
                    .required(),
                Field{"pass", Entry::Number, tr("Score to pass"), tr("95, or 70 on a route")}.rare()};
    }

    static Fields practical() {
        const Fields column{
            Field{"label", Entry::Line, tr("Heading")}.required(),
            Field{"read", Entry::Quantity, tr("Read")}.onlyWith("read").required(),
            Field{"formula", Entry::Formula, tr("Formula"), tr("Such as time^2")}
                .seeing(Scope::Table)
                .onlyWith("formula")
                .required(),
            Field{"noise", Entry::Number, tr("Measuring error"), tr("None")}.onlyWith("read"),
            Field{"unit", Entry::Line, tr("Unit"), tr("That of the quantity")}.rare(),
            Field{"decimals", Entry::Number, tr("Decimal places"), tr("Three figures")}.rare()};
        return {question(),
                Field{"columns", Entry::Named, tr("Columns of the table"),
                      tr("Each run adds a row. Give the step exactly one slider.")}
                    .of(tr("Read from the scene"), column, Json{{"read", ""}})
                    .orStarting(tr("Worked out"), Json{{"formula", ""}})
                    .atMost(4)
                    .required(),
                Field{"across", Entry::One, tr("Plot across")}.from(Source::Columns).required(),
                Field{"up", Entry::One, tr("Plot up")}.from(Source::Columns).required(),
                Field{"slope_unit", Entry::Line, tr("Unit of the slope")},
                Field{"answer", Entry::One, tr("True value")}.from(Source::SceneValues).required(),
                Field{"working", Entry::Formula, tr("How pupils get it"), tr("Such as 2 * slope")}
                    .seeing(Scope::Line)
                    .required(),
                reply(Scope::Line),
                hints(),
                mistakes({Field{"value", Entry::Formula, tr("It leads to")}.seeing(Scope::Line).required()},
                         Scope::Line),
                Field{"trials", Entry::Number, tr("Trials"), tr("5")}.rare(),
                Field{"own_fall", Entry::One, tr("Column for the drops in a pupil’s own file")}
                    .from(Source::Columns)
                    .rare(),
                Field{"own_reply", Entry::Text, tr("Reply to their own data")}
                    .seeing(Scope::Line)
                    .onlyWith("own_fall")
                    .required(),
                tolerance()};
    }
};

} // namespace

const std::vector<KindForm>& kindForms() {
    return perLanguage([] { return Table::all(); });
}

} // namespace windfall::app

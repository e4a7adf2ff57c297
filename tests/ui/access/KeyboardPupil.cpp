#include "tests/ui/access/KeyboardPupil.h"

#include "app/lessons/Sheet.h"
#include "app/paper/Answers.h"
#include "ui/controls/ControlsPanel.h"
#include "ui/controls/QuantityControl.h"
#include "ui/controls/Track.h"
#include "ui/lessons/LessonPanel.h"
#include "ui/lessons/boards/ForceCanvas.h"
#include "ui/lessons/boards/SketchPad.h"

#include <QFile>
#include <QRadioButton>

#include <nlohmann/json.hpp>

namespace windfall::tests {
namespace {

/// The step as its lesson's file has it.
nlohmann::json writtenStep(const app::Lesson& lesson, int index) {
    QFile file(lesson.sourceOf(index).file());
    std::ignore = file.open(QIODevice::ReadOnly);
    const nlohmann::json written = nlohmann::json::parse(file.readAll().toStdString());
    const std::string id = lesson.steps[index].id.section(u'/', -1).toStdString();
    for (const nlohmann::json& step : written.at(lesson.sources.empty() ? "steps" : "review")) {
        if (step.at("id") == id) {
            return step;
        }
    }
    throw std::runtime_error("There is no step " + id);
}

class Pupil {
public:
    Pupil(const Typist& typist, nlohmann::json written)
        : m_keys(typist), m_user(typist.user()), m_step(m_user.get<ui::LessonPanel>().step()),
          m_written(std::move(written)) {}

    void answer() const {
        static const std::map<QString, void (Pupil::*)() const> ways{
            {"predict", &Pupil::choose},    {"choice", &Pupil::choose},     {"observe", &Pupil::run},
            {"number", &Pupil::calculate},  {"goal", &Pupil::solve},        {"match", &Pupil::match},
            {"sketch", &Pupil::sketch},     {"forces", &Pupil::drawForces}, {"rank", &Pupil::rank},
            {"practical", &Pupil::measure}, {"words", &Pupil::explain}};
        if (m_step.kind != u"explain") {
            (this->*ways.at(m_step.kind))();
        }
    }

private:
    [[nodiscard]] double valueOf(const nlohmann::json& formula) const {
        return formula.is_number() ? formula.get<double>()
                                   : m_step.values.evaluate(QString::fromStdString(formula));
    }

    [[nodiscard]] std::vector<ui::QuantityControl*> setters() const {
        std::vector<ui::QuantityControl*> controls = m_user.get<ui::ControlsPanel>().controls();
        std::erase_if(controls, [](const ui::QuantityControl* control) { return !control->isSetting(); });
        return controls;
    }

    void choose() const {
        m_keys.push(m_user.get<QRadioButton>(app::rightOption(m_step)));
        m_keys.press(Qt::Key_Return);
    }

    /// From event to event, rather than in real time.
    void run() const {
        m_keys.push("primary");
        const app::Experiment& experiment = m_user.experiment();
        m_user.waitUntil([&] {
            if (!experiment.snapshot().ended) {
                m_keys.press(Qt::Key_Right, Qt::ControlModifier);
            }
            return experiment.snapshot().ended;
        });
        m_user.settle();
    }

    void calculate() const {
        m_keys.write(QString::number(valueOf(m_written.at("answer")), 'g', 5));
        m_keys.press(Qt::Key_Return);
    }

    void explain() const {
        m_keys.write("It is the force");
        m_keys.press(Qt::Key_Return, Qt::ControlModifier);
    }

    void solve() const {
        for (ui::QuantityControl* control : setters()) {
            if (const std::string name = control->quantity().toStdString();
                m_written.at("solution").contains(name)) {
                m_keys.set(*control, valueOf(m_written.at("solution").at(name)));
            }
        }
        run();
    }

    void match() const {
        if (m_written.contains("solution")) {
            solve();
            return;
        }
        // The walk is in real time, so a busy computer needs it slower.
        for (const char* speed : {"4×", "1×", "0.25×"}) {
            m_keys.pick("speedMenu", speed);
            walk(*m_step.sheet->as<app::MatchSheet>());
            if (m_user.text("primary") == u"Next") {
                return;
            }
        }
    }

    /// Picks the pace that would bring the walker to where the target is a little later.
    void walk(const app::MatchSheet& sheet) const {
        constexpr double ahead = 1;      // s
        constexpr double paceStep = 0.5; // m/s, roughly
        const app::Experiment& experiment = m_user.experiment();
        m_keys.push("primary");
        m_user.waitUntil([&] { return experiment.snapshot().playing; });
        long pace = 0;
        m_user.waitUntil([&] {
            const int column =
                app::columnAt(std::min(1.0, (experiment.time() + ahead) / sheet.paper.seconds));
            const double gap = sheet.target[column] * sheet.paper.span() -
                               experiment.reading(sheet.paper.graph.curves.front().value);
            const long wanted = std::lround(gap / ahead / paceStep);
            if (experiment.snapshot().playing && experiment.time() < sheet.paper.seconds - ahead) {
                m_keys.tapTimes(wanted - std::exchange(pace, wanted), Qt::Key_Right, Qt::Key_Left);
            }
            return experiment.snapshot().ended;
        });
        m_user.settle();
    }

    void sketch() const {
        const app::SketchTruth& truth = m_step.sheet->as<app::SketchSheet>()->truth;
        const auto& pad = m_user.get<ui::SketchPad>();
        constexpr double climb = 0.025;
        m_keys.tap(Qt::Key_Left);
        for (int column = -1; std::exchange(column, pad.penColumn()) != pad.penColumn();
             m_keys.tap(Qt::Key_Right)) {
            // On a mark, the pen stands for the side before it.
            const bool isMark = std::ranges::count(truth.cuts, column, app::columnAt) > 0;
            const double height = truth.curve[isMark ? column - 1 : column];
            m_keys.tapTimes(std::lround((height - pad.penHeight()) / climb), Qt::Key_Up, Qt::Key_Down);
        }
        m_keys.press(Qt::Key_Return);
    }

    void drawForces() const {
        const std::vector<app::NamedForce>& truth = m_step.sheet->as<app::ForceSheet>()->truth;
        const auto& canvas = m_user.get<ui::ForceCanvas>();
        const auto sizeOf = [](const app::NamedForce& force) { return length(force.vector); };
        if (truth.empty()) {
            m_keys.push("none");
            m_keys.push("primary");
            return;
        }
        const double largest = sizeOf(std::ranges::max(truth, {}, sizeOf));
        for (const app::NamedForce& force : truth) {
            m_keys.push(force.name);
            const physics::Vec2 drawn = canvas.arrows().back().vector;
            const double turn = std::atan2(cross(drawn, force.vector), dot(drawn, force.vector));
            m_keys.tapTimes(std::lround(turn / (15 * physics::radiansPerDegree)), Qt::Key_Left,
                            Qt::Key_Right);
            m_keys.tapTimes(std::lround(10 * (sizeOf(force) / largest - length(drawn))), Qt::Key_Up,
                            Qt::Key_Down);
        }
        m_keys.press(Qt::Key_Return);
    }

    void rank() const {
        const app::RankSheet& sheet = *m_step.sheet->as<app::RankSheet>();
        for (const app::RankCase& each : sheet.cases) {
            m_keys.push(each.id + u'-' + QString::number(sheet.truth.at(each.id)));
        }
        m_keys.push("primary");
    }

    void measure() const {
        if (m_user.find("noise") != nullptr) {
            m_keys.push("noise");
        }
        ui::QuantityControl& control = *setters().front();
        const auto* track = control.findChild<ui::Track*>();
        const QStringList choices = control.property("values").toString().split(u';');
        const auto trials = static_cast<int>(m_step.sheet->as<app::TrialPlan>()->fewestTrials);
        for (int trial = 0; trial < trials; ++trial) {
            m_keys.set(control, track != nullptr
                                    ? std::lerp(track->from(), track->to(), trial / (trials - 1.0))
                                    : choices[trial % choices.size()].toDouble());
            run();
        }
        m_keys.push("primary");
        calculate();
    }

    const Typist& m_keys;
    User& m_user;
    app::PreparedStep m_step;
    nlohmann::json m_written;
};

} // namespace

void answerByKeys(const Typist& typist, const app::Lesson& lesson, int index) {
    Pupil(typist, writtenStep(lesson, index)).answer();
}

} // namespace windfall::tests

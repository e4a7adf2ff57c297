#include "ui/paper/Worksheet.h"

#include "ui/paper/StepForm.h"

#include <QCoreApplication>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)
};

Handout begin(const app::Lesson& lesson, const QString& kind, int numberSet) {
    const QString label = Words::tr("%1, set %2").arg(kind, QString::number(numberSet));
    return {Words::tr("%1 – %2").arg(lesson.title, label), {masthead(label, lesson.title)}};
}

void addSteps(Handout& handout, const std::vector<IllustratedStep>& steps, Filling filling) {
    int number = 0;
    for (const IllustratedStep& step : steps) {
        handout.sections.push_back(formOf(step, ++number, filling));
    }
}

/// `items` are markup.
void addNotes(Handout& handout, const QString& title, QStringList items) {
    constexpr double inset = 14;
    items.removeAll(QString());
    if (items.isEmpty()) {
        return;
    }
    Blocks blocks = plainLines(title, Handout::width, {14, true, Ink::Accent});
    for (const QString& item : std::as_const(items)) {
        const app::RichText text = app::parseMarkup(item, {});
        if (items.size() == 1) {
            blocks << lessonText(text, Handout::width, {13});
        } else {
            blocks << row({{0, stacked(plainLines(QStringLiteral("•"), inset, {13}))},
                           {inset, stacked(lessonText(text, Handout::width - inset, {13}))}});
        }
    }
    handout.sections.push_back(blocks);
}

} // namespace

Handout worksheetOf(const app::Lesson& lesson, const std::vector<IllustratedStep>& steps, int numberSet) {
    const ThemeScope onPaper(Theme::Mode::Paper);
    Handout handout = begin(lesson, Words::tr("Worksheet"), numberSet);
    handout.sections.front() << row({{0, blank(Words::tr("Name"), 350)},
                                     {366, blank(Words::tr("Class"), 140)},
                                     {522, blank(Words::tr("Date"), 158)}})
                             << gap(6)
                             << plainLines(Words::tr("Do each step before you read the next. The numbers on "
                                                     "your own screen may differ from these."),
                                           Handout::width, {12, false, Ink::Muted});
    addSteps(handout, steps, Filling::Nothing);
    return handout;
}

Handout answerKeyOf(const app::Lesson& lesson, const std::vector<IllustratedStep>& steps, int numberSet) {
    const ThemeScope onPaper(Theme::Mode::Paper);
    Handout handout = begin(lesson, Words::tr("Answer key"), numberSet);
    addNotes(handout, Words::tr("Aim"), {lesson.teacher.aim});
    addSteps(handout, steps, Filling::Answers);
    QStringList wrongIdeas;
    for (const app::Misconception& misconception : lesson.misconceptions) {
        wrongIdeas << misconception.text;
    }
    addNotes(handout, Words::tr("Wrong ideas to look out for"), wrongIdeas);
    addNotes(handout, Words::tr("Ask the class"), lesson.teacher.ask);
    addNotes(handout, Words::tr("What is simplified"), {lesson.teacher.simplified});
    return handout;
}

} // namespace windfall::ui

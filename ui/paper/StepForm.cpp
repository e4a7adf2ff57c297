#include "ui/paper/StepForm.h"

#include "ui/paper/Handout.h"
#include "ui/paper/Spaces.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(StepForm)
};

constexpr double indent = 34;
constexpr double textWidth = Handout::width - indent;
constexpr double pictureFactor = 0.7;

Block headingOf(const app::PreparedStep& step, int number) {
    constexpr double phaseRoom = 110;
    const Block marks{
        24, [number, phase = QLocale().toUpper(step.phaseLabel)](QPainter& painter) {
            const QRectF ring(1, 0, 23, 23);
            painter.setPen(QPen(Theme::current().colour(Ink::Accent), 1.6));
            painter.drawEllipse(ring);
            painter.setFont(Type{13, true}.font());
            painter.drawText(ring, Qt::AlignCenter | Qt::TextDontClip, QLocale().toString(number));
            painter.setFont(Type{11, true}.font());
            painter.drawText(QRectF(0, 0, Handout::width, 23), Qt::AlignRight | Qt::AlignVCenter, phase);
        }};
    return row({{0, marks}, {indent, stacked(plainLines(step.title, textWidth - phaseRoom, {17, true}))}});
}

/// Whether its spaces are only lines, boxes or a body, which can make do with half the page.
bool hasNarrowSpaces(const IllustratedStep& paper) {
    return paper.graphs.empty() && (!paper.step.sheet || paper.step.kind == u"forces");
}

/// The picture stands beside as much as it is tall, and the rest runs on under it.
Blocks bodyOf(const IllustratedStep& paper, Filling filling) {
    constexpr double leastRoomForSpaces = 35;
    const double pictureWidth = paper.scene.deviceIndependentSize().width() * pictureFactor;
    const double narrow = textWidth - pictureWidth - 14;
    const Block scene =
        paper.scene.isNull() ? Block() : stacked({gap(3), picture(paper.scene, pictureWidth), gap(6)});
    Blocks beside;
    Blocks under;
    for (const app::RichText* text : {&paper.step.text, &paper.step.question}) {
        for (const app::Paragraph& paragraph : *text) {
            const bool isBeside = stacked(beside).height < scene.height;
            (isBeside ? beside : under) << lessonText({paragraph}, isBeside ? narrow : textWidth,
                                                      {.bold = text == &paper.step.question});
        }
    }
    const bool isBeside =
        hasNarrowSpaces(paper) && stacked(beside).height + leastRoomForSpaces < scene.height;
    (isBeside ? beside : under) << spacesOf(paper, filling, isBeside ? narrow : textWidth);
    Blocks blocks{row({{0, stacked(beside)}, {textWidth - pictureWidth, scene}})};
    return blocks << under;
}

/// A bar down its side sets it apart, in a photocopy too.
Blocks answerOf(const IllustratedStep& paper) {
    constexpr double inset = 13;
    Blocks lines = plainLines(paper.step.showsResult ? Words::tr("What happens") : Words::tr("Answer"),
                              textWidth - inset, {12, true, Ink::Accent});
    Blocks blocks{gap(5)};
    for (const Block& line : lines << lessonText(paper.answer, textWidth - inset)) {
        blocks << row({{0, rule(4, Ink::Accent, line.height + 0.2)}, {inset, line}});
        blocks.back().height = line.height;
    }
    return blocks;
}

} // namespace

Blocks formOf(const IllustratedStep& paper, int number, Filling filling) {
    Blocks body = bodyOf(paper, filling);
    if (filling == Filling::Answers && !paper.answer.empty()) {
        body << answerOf(paper);
    }
    Blocks form{headingOf(paper.step, number), gap(4)};
    return form << indented(body, indent);
}

} // namespace windfall::ui

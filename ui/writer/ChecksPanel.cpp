#include "ui/writer/ChecksPanel.h"

#include "app/writer/LessonDraft.h"
#include "app/writer/Parts.h"
#include "ui/lessons/RichLabel.h"
#include "ui/teacher/Pieces.h"
#include "ui/writer/NoteList.h"

#include <QBoxLayout>
#include <QScrollArea>

#include <algorithm>

namespace windfall::ui {

ChecksPanel::ChecksPanel(const app::LessonDraft& draft)
    : m_draft(draft), m_verdict(makeProse("muted", tr("Checking…"), "verdict")),
      m_about(makeProse("muted", {})), m_list(new NoteList("problems", tr("What is wrong"))),
      m_sample(new QScrollArea) {
    setLook(this, "card");
    m_sample->setAccessibleName(tr("As one pupil reads it"));
    m_sample->hide();
    auto* top = new QVBoxLayout;
    top->setContentsMargins(10, 4, 8, 0);
    top->addWidget(makeLabel("title", tr("Checks")));
    top->addWidget(m_verdict);
    top->addWidget(m_about);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addLayout(top);
    column->addWidget(m_list, 2);
    column->addWidget(m_sample, 3);

    const auto choose = [this](QListWidgetItem* item) {
        emit chosen(app::JsonPath(m_problems.at(m_list->row(item)).path));
    };
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_list, &QListWidget::itemActivated, this, choose);
    constexpr int pauseMilliseconds = 250;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &ChecksPanel::start);
    connect(&draft, &app::LessonDraft::changed, this, [this] {
        m_isUpToDate = false;
        m_errand.cancel();
        m_pause.start();
    });
    start();
}

const app::PartCheck* ChecksPanel::checkOf(const app::JsonPath& part) const {
    const auto found = std::ranges::find(m_checks, part, &app::PartCheck::part);
    return found == m_checks.end() ? nullptr : &*found;
}

void ChecksPanel::favour(const app::JsonPath& part) {
    m_part = part;
    if (m_isUpToDate) {
        list();
    }
}

void ChecksPanel::start() {
    m_verdict->setText(tr("Checking…"));
    setLook(m_verdict, "muted");
    m_errand.start([this, document = m_draft.document()] {
        return [this, checks = m_checker.check(document)] {
            m_checks = checks;
            m_isUpToDate = true;
            list();
            emit checked();
        };
    });
}

void ChecksPanel::list() {
    m_problems.clear();
    for (const app::PartCheck& check : m_checks) {
        m_problems.insert(check.part == m_part ? m_problems.begin() : m_problems.end(),
                          check.problems.begin(), check.problems.end());
    }
    int row = 0;
    for (const app::Problem& problem : m_problems) {
        const app::JsonPath part = app::partOf(problem.path);
        const QString title = app::titleOfPart(m_draft.document(), part);
        if (part == m_part && !problem.where.isEmpty()) {
            m_list->setNote(row++, problem.where, problem.words, Ink::Warning);
        } else {
            m_list->setNote(row++, title,
                            problem.where.isEmpty() ? problem.words
                                                    : tr("%1: %2").arg(problem.where, problem.words),
                            part == m_part ? Ink::Warning : Ink::Muted);
        }
    }
    m_list->keepOnly(row);
    m_list->clearSelection();
    setLook(m_verdict, m_problems.empty() ? "praise" : "objection");
    m_verdict->setText(m_problems.empty() ? tr("✓ Ready for pupils") : tr("To put right: %1").arg(row));
    m_about->setText(
        m_problems.empty()
            ? tr("Every step was played through on its scene. Windfall cannot tell whether your sentences "
                 "are true, so read them in the preview.")
            : tr("Click one to go to it."));
    showSample();
}

void ChecksPanel::showSample() {
    const app::PartCheck* own = checkOf(m_part);
    m_sample->setVisible(own != nullptr && !own->words.empty());
    m_list->setVisible(!m_problems.empty() || m_sample->isHidden());
    if (m_sample->isHidden()) {
        return;
    }
    QVBoxLayout* column = fillAfresh(m_sample);
    column->addStretch();
    QVBoxLayout* card = addCard(column, {}, "note");
    card->setContentsMargins(10, 8, 8, 8);
    card->addWidget(makeProse("eyebrow", tr("AS ONE PUPIL READS IT")));
    auto* words = new RichLabel;
    words->setObjectName(QStringLiteral("sample"));
    card->addWidget(words);
    words->setRichText(own->words);
    if (!own->values.isEmpty()) {
        card->addWidget(makeProse("muted", own->values.join(u'\n'), "values"));
    }
}

} // namespace windfall::ui

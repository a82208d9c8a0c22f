import { Plus } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { MAX_QUESTIONS } from "#domain/jobs/labels.ts";
import { Button } from "#ui/Button.tsx";
import { formValues } from "#ui/form-values.ts";
import { PlainQuestions } from "./PlainQuestions.tsx";
import { QuestionEditor } from "./QuestionEditor.tsx";
import { QUESTIONS, questionsIn, type QuestionValues, questionValues } from "./question-values.ts";

interface QuestionsProps {
  initial: QuestionValues[];
  /** A question was added or removed, so messages that name one by its position are stale. */
  onRearranged(): void;
}

export function Questions({ initial, onRearranged }: QuestionsProps) {
  const list = useRef<HTMLFieldSetElement>(null);
  const lastKey = useRef(0);
  const keyed = (values: QuestionValues) => ({ ...values, key: ++lastKey.current });
  const [questions, setQuestions] = useState<ReturnType<typeof keyed>[] | null>(null);

  // Taken from the page, since someone may have typed before the script arrived.
  useEffect(() => setQuestions(questionsIn(formValues(new FormData(list.current?.form ?? undefined))).map(keyed)), []);

  function rearrange(next: NonNullable<typeof questions>, toFocus: string) {
    flushSync(() => setQuestions(next));
    onRearranged();
    list.current?.querySelector<HTMLElement>(toFocus)?.focus();
  }

  return (
    <fieldset ref={list} className="grid min-w-0 gap-3">
      {!questions ? <PlainQuestions questions={initial} /> : (
        <>
          {questions.map((question, n) => (
            <QuestionEditor
              key={question.key}
              position={n}
              values={question}
              onChange={(changes) => setQuestions(questions.with(n, { ...question, ...changes }))}
              onRemove={() => rearrange(questions.toSpliced(n, 1), "[data-adds-question]")}
            />
          ))}
          <div className="flex flex-wrap items-center gap-3">
            <Button
              type="button"
              data-adds-question
              disabled={questions.length >= MAX_QUESTIONS}
              onClick={() =>
                rearrange(
                  [...questions, keyed(questionValues({}))],
                  `[name="${QUESTIONS}.${questions.length}.question"]`,
                )}
            >
              <Plus /> Add Question
            </Button>
            <p role="status" className="text-muted">
              {questions.length >= MAX_QUESTIONS && `Maximum ${MAX_QUESTIONS} questions allowed`}
            </p>
          </div>
        </>
      )}
    </fieldset>
  );
}

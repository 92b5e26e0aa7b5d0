import { useEffect, useRef } from "react";
import { singlePress } from "./single-press.ts";

type Choice = [title: string, run?: () => void];

interface Props {
  title: string;
  text: string;
  /** Besides Cancel. */
  choices: Choice[];
  onClose(): void;
}

/** A modal confirmation. It opens with the focus on Cancel, and restores the focus when it closes. */
export function Dialog({ title, text, choices, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const all: Choice[] = [["Cancel"], ...choices];
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      className="m-auto w-[min(26rem,100%-2rem)] rounded-lg border border-line bg-surface p-5 text-ink shadow-lg select-none backdrop:bg-black/50"
      onClose={onClose}
    >
      <h2 className="text-base font-semibold">{title}</h2>
      <p className="mt-1 text-muted wrap-anywhere">{text}</p>
      <div className="mt-4 flex flex-wrap justify-end gap-2">
        {all.map(([choice, run]) => (
          <button
            key={choice}
            type="button"
            className="control font-medium first:mr-auto first:font-normal"
            {...singlePress(() => {
              dialog.current?.close();
              run?.();
            })}
          >
            {choice}
          </button>
        ))}
      </div>
    </dialog>
  );
}

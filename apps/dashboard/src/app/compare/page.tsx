import { Suspense } from "react";
import { ComparePage } from "../../compare/compare-page.tsx";

export const metadata = { title: "Compare · rocwatch" };

export default function Page() {
  return (
    <Suspense>
      <ComparePage />
    </Suspense>
  );
}

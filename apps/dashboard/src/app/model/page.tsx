import { Suspense } from "react";
import { ModelPage } from "../../model/model-page.tsx";

export default function Page() {
  return (
    <Suspense>
      <ModelPage />
    </Suspense>
  );
}

import { Suspense } from "react";
import { ModelPage } from "../../model/model-page.tsx";

export const metadata = { title: "Model · rocwatch" };

export default function Page() {
  return (
    <Suspense>
      <ModelPage />
    </Suspense>
  );
}

import { Suspense } from "react";
import { AlertsPage } from "../../alerts/alerts-page.tsx";

export const metadata = { title: "Alerts · rocwatch" };

export default function Page() {
  return (
    <Suspense>
      <AlertsPage />
    </Suspense>
  );
}

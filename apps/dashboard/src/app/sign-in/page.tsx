import type { Metadata } from "next";
import { SignIn } from "../../shell/sign-in.tsx";

export const metadata: Metadata = { title: "Sign in · rocwatch" };

export default function Page() {
  return <SignIn />;
}

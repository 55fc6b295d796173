import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Chat, placeholderFor } from "../chat.tsx";
import { Card } from "./card.tsx";
import { connect, type ServedConnection } from "./server.ts";

/** One dialogue after another with a served model. */
export function Trial({ understandsWords }: { readonly understandsWords: boolean }): VNode | undefined {
  const [connection, setConnection] = useState<ServedConnection | Error>();
  const start = (): Promise<void> => connect().then(setConnection, setConnection);
  useEffect(() => void start(), []);
  if (connection instanceof Error) {
    return (
      <Card title="No conversation" action="Try again" onAction={start}>
        <p>{connection.message}</p>
      </Card>
    );
  }
  return (
    connection && (
      <Chat
        key={connection.id}
        connection={connection}
        placeholder={placeholderFor(understandsWords)}
        nextLabel="New conversation"
        onNext={start}
      />
    )
  );
}
